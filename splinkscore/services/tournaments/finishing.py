"""Ending a tournament on its results so far, and taking that back."""

from django.db import transaction
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from splinkscore.brackets.graph import rounds_drawn
from splinkscore.errors import Conflict
from splinkscore.models import Match, RemovedMatch, Round, Stage, Tournament
from splinkscore.models.matches import MatchQuerySet
from splinkscore.queries.matches.lists import each_with_scores
from splinkscore.queries.tournaments.next_stage import has_begun
from splinkscore.queries.tournaments.notices import disputes_of
from splinkscore.queries.tournaments.stage_data import load_stage_data
from splinkscore.services.author import Author
from splinkscore.services.locks import lock_tournament
from splinkscore.services.matches.totals import recount
from splinkscore.services.progression.next_stage import clear_stages
from splinkscore.services.progression.void_matches import remove_fixtures
from splinkscore.services.tournaments.previews import Preview
from splinkscore.services.tournaments.venue import called

LEFT_OUT = RemovedMatch.Reason.LEFT_OUT
MOST_NAMED = 4


@transaction.atomic
def finish_now(tournament: Tournament, *, author: Author, confirm: bool = False) -> None:
    """Everyone in the draw gets a place. Asking again changes nothing."""
    tournament = lock_tournament(tournament)
    if not tournament.started:
        raise Conflict(_("The draw has not been made yet, so there is nothing to finish."))
    if tournament.status == Tournament.Status.FINISHED:
        return
    preview = Preview(tournament, author, confirm)
    losses = _called_in_vain(tournament) + _drop_stages_not_begun(tournament)
    _drop_round_not_begun(list(tournament.stages.all())[-1])
    tournament.finished_early, tournament.calls_held = True, False
    tournament.clock_ends_at = tournament.clock_paused_at = None
    tournament.save(
        update_fields=["finished_early", "calls_held", "clock_ends_at", "clock_paused_at"]
    )
    stopped = _stop_open_matches(tournament, author)
    logged = " ".join([_("Finished the tournament on the results so far."), *stopped, *losses])
    preview.follow(logged, _still_disputed(tournament), [*stopped, *losses])


@transaction.atomic
def play_on(tournament: Tournament, *, author: Author, confirm: bool = False) -> None:
    """Take `finish_now` back. Stopped matches resume, but dropped stages do not return."""
    tournament = lock_tournament(tournament)
    if not tournament.finished_early:
        return
    preview = Preview(tournament, author, confirm)
    tournament.finished_early = False
    tournament.save(update_fields=["finished_early"])
    for match in each_with_scores(_begun_matches(tournament)):
        if match.outcome().places is None:
            recount(match, author)
    resumes = _("Matches that were stopped go on, and the rest are called again.")
    preview.follow(_("Took the early finish back."), [resumes])


def _begun_matches(tournament: Tournament) -> MatchQuerySet:
    matches = Match.objects.filter(fixture__stage__tournament=tournament, rounds_played__gt=0)
    return matches.exclude(status=Match.Status.VOID).order_by("fixture")


def _stop_open_matches(tournament: Tournament, author: Author) -> list[str]:
    lines = []
    for match in each_with_scores(_begun_matches(tournament).filter(finished_at=None)):
        recount(match, author)
        totals = ", ".join(f"{side.name} {side.total}" for side in match.ranked_sides)
        lines.append(_("A match stops as it stands: %s.") % totals)
    if (more := len(lines) - MOST_NAMED) > 0:
        lines[MOST_NAMED:] = [
            ngettext("%d more match stops.", "%d more matches stop.", more) % more
        ]
    return lines


def _still_disputed(tournament: Tournament) -> list[str]:
    count = len({dispute.match for dispute in disputes_of(tournament) if not dispute.settled})
    message = ngettext(
        "%d result is still disputed, and counts as it stands.",
        "%d results are still disputed, and count as they stand.",
        count,
    )
    return [message % count] if count else []


def _called_in_vain(tournament: Tournament) -> list[str]:
    """Their first rounds may be in play, which the desk cannot see."""
    count = (
        called(tournament)
        .filter(matches__status=Match.Status.PLAYING, matches__rounds_played=0)
        .count()
    )
    message = ngettext(
        "%d table has no score yet, so its match does not count.",
        "%d tables have no score yet, so their matches do not count.",
        count,
    )
    return [message % count] if count else []


def _drop_stages_not_begun(tournament: Tournament) -> list[str]:
    """A stage with no play would put level those whom the stage before it has put in order."""
    dropped = [stage for stage in tournament.stages.filter(position__gt=0) if not has_begun(stage)]
    message = _("Stage %(number)d, “%(name)s”, is left out.")
    lines = [message % {"number": stage.number, "name": stage} for stage in dropped]
    clear_stages(dropped, LEFT_OUT)
    Stage.objects.filter(pk__in=[stage.pk for stage in dropped]).delete()
    return lines


def _drop_round_not_begun(stage: Stage) -> None:
    """It was drawn by itself when the round before it ended, and is drawn again if play goes on."""
    if not stage.format.by_round or stage.over:
        return
    stored = load_stage_data(stage)
    latest = rounds_drawn(stored.draw.states(stored.facts))
    fixtures = stage.fixtures.filter(round=latest)
    decided = any(key.round == latest for key in stored.facts.started)
    if latest > 1 and not (decided or Round.objects.filter(match__fixture__in=fixtures).exists()):
        remove_fixtures(fixtures, LEFT_OUT)
