"""A match's win chances, now and through its rounds. Load the match `with_scores()`."""

from collections.abc import Sequence
from dataclasses import dataclass

from splinkscore.games.chances import Record, SideSoFar, win_chances
from splinkscore.games.game import by_side
from splinkscore.games.scoring import MatchOutcome, add_up
from splinkscore.models import Match
from splinkscore.queries.clubs.strengths import records_before
from splinkscore.queries.matches.scoreboard import Scoreboard, SideLine

Records = Sequence[Sequence[Record]]
"""For each side, what is known of each of its players."""


@dataclass(frozen=True)
class ChanceLine:
    """One side's chance at the start and after each round, in whole percent."""

    percents: Sequence[int]

    @property
    def rounds(self) -> int:
        return len(self.percents) - 1

    @property
    def points(self) -> str:
        return " ".join(f"{number},{100 - percent}" for number, percent in enumerate(self.percents))

    @property
    def furthest(self) -> int:
        """The worst chance that a winner had, or the best that a loser had."""
        return min(self.percents) if self.percents[-1] else max(self.percents)


@dataclass(frozen=True)
class BoardChances:
    """Each side of a scoreboard, the leader first, with its percentage or its chart."""

    now: Sequence[tuple[SideLine, int]]
    lines: Sequence[tuple[SideLine, ChanceLine]]


def board_chances(match: Match, board: Scoreboard, records: Records | None = None) -> BoardChances:
    records = records or known_records(match)
    to_win = chances(match, match.outcome(), records)
    lines = chance_lines(match, records) if board.winner and board.rows else []
    return BoardChances(
        now=[(side, percent(to_win[side.position])) for side in board.ranked],
        lines=[(side, lines[side.position]) for side in board.ranked if lines],
    )


def known_records(match: Match) -> Records:
    """A club's records of its people. Elsewhere, only the levels that were stated."""
    if match.home_club:
        return records_before(match)
    return [[Record(seat.player.level) for seat in side.seats.all()] for side in match.sides.all()]


def chances(match: Match, outcome: MatchOutcome, records: Records | None = None) -> list[float]:
    """Each side's chance to win from here. All are 0 in a match that nobody can win."""
    sides = match.sides.all()
    if match.status == Match.Status.PLAYING and not outcome.playoff:
        gone = [side.position for side in sides if side.withdrawn]
        records = records or known_records(match)
        return _chances(match, records, outcome.totals, _attendance(match), gone)
    first = [side.position for side in sides if (side.place or outcome.ranks[side.position]) == 1]
    if match.status == Match.Status.VOID:
        first = []
    elif match.status == Match.Status.TIEBREAK:
        first = [side for side in first if side in outcome.tied] or first
    return [1 / len(first) if side.position in first else 0.0 for side in sides]


def chance_lines(match: Match, records: Records | None = None) -> list[ChanceLine]:
    """How each side's chance went, in a match that is over."""
    records, outcome = records or known_records(match), match.outcome()
    scores = [round_.side_scores for round_ in match.counted_rounds]
    attendance, sides = _attendance(match), match.sides.all()
    moments = []
    for played in range(len(scores)):
        totals = add_up(len(sides), scores[:played], match.head_starts)
        if played and totals == outcome.totals:
            break  # what follows is a playoff for lower places
        away = [
            at
            for at, side in enumerate(sides)
            if played < side.joined_after
            or (side.withdrawn and not any(present[at] for present in attendance[played:]))
        ]
        now = _chances(match, records, totals, attendance[:played], away)
        moments.append([percent(chance) for chance in now])
    moments.append([percent(chance) for chance in chances(match, outcome)])
    return [ChanceLine(line) for line in zip(*moments, strict=True)]


def percent(chance: float) -> int:
    """Rounding never makes a win look certain or impossible."""
    return round(100 * chance) if chance in (0, 1) else min(max(round(100 * chance), 1), 99)


def _attendance(match: Match) -> list[list[bool]]:
    """For each round, whether each side played in it."""
    shape = match.shape
    sides = [set(seats) for seats in by_side(shape, range(sum(shape)))]
    absent = (set(round_.sitting_out) for round_ in match.counted_rounds)
    return [[not seats <= out for seats in sides] for out in absent]


def _chances(
    match: Match,
    records: Records,
    totals: Sequence[int],
    attendance: Sequence[Sequence[bool]],
    gone: Sequence[int],
) -> list[float]:
    sides = [
        SideSoFar(records[at], totals[at], start, sum(present[at] for present in attendance))
        for at, start in enumerate(match.head_starts)
    ]
    # An early ending was not foreseen. After it, level sides play on for a round at a time.
    played, stop = len(attendance), match.stopped_after
    last_round = stop is not None and stop <= played
    return win_chances(match.game, match.options, sides, played, gone, last_round=last_round)
