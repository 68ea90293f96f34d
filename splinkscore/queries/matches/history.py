"""Every change to a match's rounds: who, when, before and after."""

import datetime
from dataclasses import dataclass

from splinkscore.models import Match, Revision, Round


@dataclass(frozen=True)
class SeatChange:
    name: str
    symbol: str
    before: str | None
    after: str | None


@dataclass(frozen=True)
class Change:
    revision: int
    number: int
    action: str
    author: str
    at: datetime.datetime
    seats: tuple[SeatChange, ...]
    stands: bool
    restorable: bool

    @property
    def has_before(self) -> bool:
        return self.seats[0].before is not None

    @property
    def has_after(self) -> bool:
        return self.seats[0].after is not None


def history(match: Match) -> list[Change]:
    """Newest first."""
    revisions = Revision.objects.filter(round__match=match).select_related("round")
    blank: list[str | None] = [None] * len(match.seats)
    latest: dict[int, list[str | None]] = {}
    changes = []
    for revision in revisions.prefetch_related("scores"):
        number = revision.round.number
        before = latest.get(number, blank)
        latest[number] = [
            match.game.scoring.summary(match.options, facts) for facts in revision.facts
        ] or blank
        seats = zip(match.seats, before, latest[number], strict=True)
        changes.append(
            Change(
                revision=revision.pk,
                number=number,
                action=revision.get_action_display(),
                author=revision.author,
                at=revision.created_at,
                seats=tuple(SeatChange(s.player.name, s.symbol, b, a) for s, b, a in seats),
                stands=revision.round.current_id == revision.pk,
                restorable=bool(revision.facts) and _can_count(match, revision.round),
            )
        )
    return changes[::-1]


def _can_count(match: Match, round_: Round) -> bool:
    """An undone or set-aside round can be restored only as an unfinished match's next round."""
    if round_.current_id:
        return match.status != Match.Status.VOID
    return match.status == Match.Status.PLAYING and round_.number == match.rounds_played + 1
