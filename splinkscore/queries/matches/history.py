"""Every change to a match's rounds: who, when, before and after."""

from dataclasses import dataclass
from datetime import datetime
from itertools import starmap

from django.utils.translation import gettext as _

from splinkscore.games.scoring import SAT_OUT
from splinkscore.models import Match, Revision, Round, Seat


@dataclass(frozen=True)
class SeatChange:
    seat: Seat
    before: str | None
    after: str | None


@dataclass(frozen=True)
class Change:
    revision: Revision
    seats: tuple[SeatChange, ...]
    stands: bool
    restorable: bool


def timeline(match: Match) -> list[tuple[str, object]]:
    """Its rounds' changes, decisions and amendments, each with its kind. Newest first."""
    amendments = match.amendments.select_related("side__team").reverse()
    events: list[tuple[datetime, str, object]] = [
        *((each.created_at, "amendment", each) for each in amendments),
        *((each.created_at, "decision", each) for each in reversed(list(match.decisions.all()))),
        *((each.revision.created_at, "round", each) for each in history(match)),
    ]
    events.sort(key=lambda event: event[0], reverse=True)
    return [(kind, event) for _at, kind, event in events]


def history(match: Match) -> list[Change]:
    """Newest first."""
    revisions = Revision.objects.filter(round__match=match).select_related("round")
    blank: list[str | None] = [None] * len(match.seats)
    latest: dict[int, list[str | None]] = {}
    changes = []
    for revision in revisions.prefetch_related("scores"):
        number = revision.round.number
        before = latest.get(number, blank)
        latest[number] = _summaries(match, revision) if revision.entries else blank
        seats = zip(match.seats, before, latest[number], strict=True)
        stands = revision.round.current_id == revision.pk
        restorable = bool(revision.entries) and _can_count(match, revision.round)
        changes.append(Change(revision, tuple(starmap(SeatChange, seats)), stands, restorable))
    return changes[::-1]


def _summaries(match: Match, revision: Revision) -> list[str | None]:
    """One for each seat that the match has now."""
    if revision.side_scores is None:
        facts = dict(enumerate(revision.facts))
        summary = match.game.scoring.summary
        return [summary(match.options, facts.get(seat.position, {})) for seat in match.seats]
    by_side = dict(enumerate(revision.side_scores))
    scores = (by_side.get(seat.side.position) for seat in match.seats)
    return [SAT_OUT if score is None else _("side: %d") % score for score in scores]


def _can_count(match: Match, round_: Round) -> bool:
    """An undone or set-aside round can be restored only as an unfinished match's next round."""
    if round_.current_id:
        return match.status != Match.Status.VOID
    return match.status == Match.Status.PLAYING and round_.number == match.rounds_played + 1
