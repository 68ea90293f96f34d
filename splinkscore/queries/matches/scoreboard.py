"""A match as its scoreboard shows it. Load the match `with_scores()`."""

from dataclasses import dataclass
from itertools import accumulate

from splinkscore.games.game import by_side
from splinkscore.models import Match, Round, Seat
from splinkscore.queries.matches.void_reasons import why_void


@dataclass(frozen=True)
class SideLine:
    position: int
    name: str
    seats: tuple[Seat, ...]
    head_start: int
    total: int
    rank: int
    running: tuple[int, ...]
    """The total after each round, from the head start before the first."""
    to_go: int | None
    withdrawn: bool


@dataclass(frozen=True)
class Cell:
    """One side's score in one round, and how it adds up."""

    names: tuple[str, ...]
    working: tuple[str, ...]
    score: int
    total: int
    played: bool

    @property
    def named(self) -> list[tuple[str, str]]:
        return list(zip(self.names, self.working, strict=True))


@dataclass(frozen=True)
class RoundRow:
    number: int
    cells: tuple[Cell, ...]
    corrected: bool
    by_side: bool
    """Only each side's score was entered, so there is no working to show."""
    is_totals: bool = False
    """It is no round, but the totals of a match whose rounds were not entered."""


@dataclass(frozen=True)
class Scoreboard:
    status: str
    sides: tuple[SideLine, ...]
    rows: tuple[RoundRow, ...]
    goal: int | None
    overtime: bool
    rules: tuple[str, ...]
    has_symbols: bool
    draws: tuple[tuple[tuple[str, str], ...], ...]
    """In each tiebreak draw, who drew which card."""
    tied: tuple[str, ...]
    overruled: bool
    why_void: str

    @property
    def has_head_starts(self) -> bool:
        return any(side.head_start for side in self.sides)

    @property
    def ranked(self) -> list[SideLine]:
        return sorted(self.sides, key=lambda side: side.rank)

    @property
    def winner(self) -> SideLine | None:
        return self.ranked[0] if self.status == Match.Status.FINISHED else None

    @property
    def joint_winners(self) -> list[str]:
        """Empty unless it was allowed to end level."""
        first = [side.name for side in self.sides if self.winner and side.rank == self.winner.rank]
        return first if first[1:] else []


def scoreboard(match: Match) -> Scoreboard:
    outcome = match.outcome()
    rounds = match.counted_rounds
    scores = [round_.side_scores for round_ in rounds]
    goal = match.game.scoring.goal(match.options)
    sides = tuple(
        SideLine(
            position=at,
            name=side.name,
            seats=tuple(side.seats.all()),
            head_start=side.head_start,
            total=outcome.totals[at],
            rank=side.place or outcome.ranks[at],
            running=tuple(accumulate((row[at] for row in scores), initial=side.head_start)),
            to_go=None if goal is None else max(goal - outcome.totals[at], 0),
            withdrawn=side.withdrawn,
        )
        for at, side in enumerate(match.sides.all())
    )
    return Scoreboard(
        status=match.status,
        sides=sides,
        rows=tuple(_row(round_, sides) for round_ in rounds),
        goal=goal,
        overtime=outcome.overtime,
        rules=tuple(match.game.scoring.describe(match.options)),
        has_symbols=match.game.has_symbols,
        draws=tuple(
            tuple(zip((sides[at].name for at in draw["sides"]), draw["cards"], strict=True))
            for draw in match.counted_draws
        ),
        tied=tuple(sides[at].name for at in outcome.tied),
        overruled=match.overruled,
        why_void=why_void(match) if match.status == Match.Status.VOID else "",
    )


def _row(round_: Round, sides: tuple[SideLine, ...]) -> RoundRow:
    match = round_.match
    working = [match.game.scoring.summary(match.options, facts) for facts in round_.facts]
    absent = round_.sitting_out
    cells = (
        Cell(
            tuple(map(str, side.seats)),
            tuple(lines),
            score,
            side.running[round_.number],
            any(seat.position not in absent for seat in side.seats),
        )
        for side, lines, score in zip(
            sides, by_side(match.shape, working), round_.side_scores, strict=True
        )
    )
    corrected = round_.current is not None and round_.current.action != "entered"
    return RoundRow(round_.number, tuple(cells), corrected, round_.by_side, round_.is_totals)
