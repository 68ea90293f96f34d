"""Who goes on from a stage that is over, and which ties must be broken first."""

from dataclasses import replace

from django.db.models import Q

from splinkscore.brackets.chain import Qualifiers, choose_qualifiers
from splinkscore.brackets.progress import Progress
from splinkscore.models import Fixture, Stage
from splinkscore.queries.tournaments.stage_data import StageData


def find_qualifiers(stored: StageData, progress: Progress, following: Stage | None) -> Qualifiers:
    """After the last stage nobody goes on, but a tie for first place may need lots."""
    if following is None:
        firsts = tuple(seed for seed, place in progress.places.items() if place == 1)
        by_lot = len(firsts) > 1 and "recorded_draw" in stored.stage.tiebreaks
        nothing_played = stored.stage.tournament.finished_early and not stored.facts.started
        return Qualifiers(level=firsts if by_lot and not nothing_played else ())
    # Whoever withdrew after going through stays in the next stage, and loses by walkovers.
    through = set(following.seeds.values_list("entrant", flat=True))
    facts = stored.facts
    left = {
        s: keys for s, keys in facts.withdrawn.items() if stored.entrants([s])[0] not in through
    }
    return choose_qualifiers(progress, replace(facts, withdrawn=left), following.plan)


def has_begun(stage: Stage) -> bool:
    """Whether anything would be lost if this stage and those after it were drawn again."""
    fixtures = Fixture.objects.filter(
        stage__tournament=stage.tournament_id, stage__position__gte=stage.position
    )
    return fixtures.filter(
        Q(matches__rounds__isnull=False) | ~Q(ruling=[]) | ~Q(no_shows=[])
    ).exists()
