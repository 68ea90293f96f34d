"""Where a change enters progression, which keeps a tournament in step with its results.

A draw, a win, a withdrawal and a correction all take one path: `brackets` works out who belongs in
each fixture, and the difference is written. Each function returns "losses": a sentence for each
thing that the change discards, which the caller shows in its "are you sure?".
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from django.utils.translation import gettext as _

from splinkscore.brackets.chain import StagePlaces, overall_places
from splinkscore.brackets.progress import Progress
from splinkscore.errors import Conflict
from splinkscore.models import Entrant, Fixture, Match, Stage, StageSeed, Tournament
from splinkscore.queries.nights.lists import waits_for_people
from splinkscore.queries.tournaments.next_stage import find_qualifiers
from splinkscore.queries.tournaments.stage_data import StageData
from splinkscore.services.author import Author
from splinkscore.services.bulk import update_rows
from splinkscore.services.confirmation import require_confirmation
from splinkscore.services.live_updates import announce_fixtures, announce_tournament
from splinkscore.services.matches.totals import recount
from splinkscore.services.progression.fixtures import StageUpdate, update_stage
from splinkscore.services.progression.nearby import update_nearby
from splinkscore.services.progression.next_stage import (
    draw_missing_lots,
    fill_next_stage,
    take_back_next_stage,
)
from splinkscore.services.progression.notices import Notice
from splinkscore.services.progression.table_calls import call_to_tables
from splinkscore.services.tournaments.log import APP, note


def follow_result(match: Match, author: Author, *, reload: bool = True) -> list[str]:
    """Recount a locked match and, if its result changed, update its tournament."""
    # Once the table is free, a change could void other people's matches.
    if author.entrant and match.fixture and match.fixture.status != Fixture.Status.CALLED:
        raise Conflict(_("Only the desk can change this match now. Dispute it from your own page."))
    losses, changed = recount(match, author, reload=reload)
    return losses + (advance_from(match.fixture, author) if changed and match.fixture else [])


def advance_from(fixture: Fixture, author: Author) -> list[str]:
    """Follow a change to one fixture, at a cost in proportion to what it changes.

    The whole stage is worked out only when a round or stage ends, or an ended one reopens.
    """
    stage, tournament = fixture.stage, fixture.stage.tournament
    statuses = list(tournament.stages.values_list("status", flat=True))
    earlier, later = statuses[: stage.position], statuses[stage.number :]
    in_play = [Stage.Status.OVER] * len(earlier) + [Stage.Status.PLAYING]
    if statuses != in_play + [Stage.Status.PLANNED] * len(later):
        return advance(stage, author)
    update = update_nearby(fixture, last_stage=not later)
    if not stage.fixtures.filter(result="").exists():
        return advance(stage, author, update)
    changed = [row.pk for row in update.stored.fixtures.values()]
    announce_fixtures(tournament, changed, standings=True)
    return _finish(tournament, author, update.losses, update.to_recount)


def advance(stage: Stage, author: Author = APP, begun: StageUpdate | None = None) -> list[str]:
    """Work out this stage and the later ones afresh. The tournament must be locked.

    `begun` is a part of this change that has been saved already.
    """
    tournament = Tournament.objects.get(pk=stage.tournament_id)
    if not tournament.started:
        return []
    stages = list(tournament.stages.all())
    losses, to_recount = (begun.losses, begun.to_recount) if begun else ([], [])
    for current in stages[stage.position :]:
        if not current.drawn:
            break
        later = stages[current.number :]
        paused = not all(earlier.over for earlier in stages[: current.position])
        done, progress = update_stage(current, paused=paused)
        losses += done.losses
        to_recount += done.to_recount
        losses += (
            _close(done.stored, progress, later) if current.over else take_back_next_stage(later)
        )
    _place_entrants(tournament, stages)
    announce_tournament(tournament)
    return _finish(tournament, author, losses, to_recount)


def _finish(
    tournament: Tournament, author: Author, losses: list[str], to_recount: Sequence[int]
) -> list[str]:
    call_to_tables(tournament)
    for loss in losses:
        note(tournament, APP, loss)
    asked = [loss for loss in losses if author.in_person or not isinstance(loss, Notice)]
    return asked + _follow_results(to_recount, replace(APP, in_person=author.in_person))


def log_and_advance(
    tournament: Tournament,
    author: Author,
    text: str,
    *,
    losses: Sequence[str] = (),
    confirm: bool = True,
) -> None:
    """Log an organiser's action and follow it through. Without `confirm`, ask before any loss.

    `losses` are those that the action itself has caused already.
    """
    note(tournament, author, text)
    require_confirmation([*losses, *advance(tournament.stages.get(position=0), author)], confirm)


def _close(stored: StageData, progress: Progress, later: Sequence[Stage]) -> list[str]:
    """Send a finished stage's best on to the next, drawing lots where they are level."""
    stage, following = stored.stage, later[0] if later else None
    result = find_qualifiers(stored, progress, following)
    # A director who checks draws or results draws the lots at the desk instead.
    if result.level and not (stage.tournament.draft_draws or stage.tournament.sign_off):
        draw_missing_lots(stored, result.level, APP)
        done, progress = update_stage(stage, paused=False)
        stored = done.stored
        result = find_qualifiers(stored, progress, following)
    return (
        take_back_next_stage(later)
        if result.level
        else fill_next_stage(stored.entrants(result.seeds), later)
    )


def _place_entrants(tournament: Tournament, stages: Sequence[Stage]) -> None:
    entrants: dict[int, list[int]] = defaultdict(list)
    taken: dict[int, dict[int, int]] = defaultdict(dict)
    seeds = StageSeed.objects.filter(stage__tournament=tournament)
    for stage, entrant, seed, place in seeds.values_list("stage", "entrant", "seed", "place"):
        entrants[stage].append(entrant)
        if place:
            taken[stage][seed] = place
    waiting = waits_for_people(tournament)
    by_stage = [StagePlaces(entrants[s.pk], taken[s.pk]) if s.drawn else None for s in stages]
    places = {} if waiting else overall_places(by_stage)
    changed = [e for e in tournament.entrants.all() if e.place != places.get(e.pk)]
    for row in changed:
        row.place = places.get(row.pk)
    update_rows(Entrant, changed, ["place"])
    over = all(stage.over for stage in stages) and not waiting
    status = Tournament.Status.FINISHED if over else Tournament.Status.PLAYING
    Tournament.objects.filter(pk=tournament.pk).update(status=status)


def _follow_results(match_ids: Sequence[int], author: Author) -> list[str]:
    losses = []
    counted = Match.objects.with_sides().exclude(status=Match.Status.VOID)
    for pk in match_ids:
        if match := counted.filter(pk=pk).first():
            losses += follow_result(match, author)
    return losses
