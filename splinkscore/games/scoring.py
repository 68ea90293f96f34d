"""What a game must say about counting rounds and ending matches."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Protocol

from splinkscore.games.options import Options

Facts = Mapping[str, Any]
"""What was counted for one seat in one round, as JSON."""

Shape = Sequence[int]
"""How many seats each side has. Seats are numbered side by side from 0."""


@dataclass(frozen=True)
class Tally:
    """One seat's score in one round, with its working."""

    points: int
    deduction: int

    @property
    def score(self) -> int:
        return self.points - self.deduction


@dataclass(frozen=True)
class Outcome:
    """Where a match stands after some rounds."""

    totals: tuple[int, ...]
    ranks: tuple[int, ...]
    """The order as it stands, for each side. Level sides share a rank."""
    ended_after: int | None = None
    """The round that ended the match. Later rounds are in neither `totals` nor `ranks`."""
    overtime: bool = False
    """The match would be over if one side led alone."""

    @property
    def places(self) -> tuple[int, ...] | None:
        return None if self.ended_after is None else self.ranks


class Scoring(Protocol):
    def check_shape(self, shape: Shape) -> None:
        """Raise `Impossible` unless these sides can play each other."""

    def read(self, options: Options, seat: int, entry: Facts) -> Facts:
        """One seat's entry in its stored form, or `Impossible`."""

    def oddities(self, options: Options, sides: Sequence[Sequence[Facts]]) -> list[str]:
        """What a person should confirm about a possible round."""

    def tally(self, options: Options, facts: Facts) -> Tally: ...

    def outcome(self, options: Options, sides: int, rounds: Sequence[Sequence[int]]) -> Outcome:
        """Judge a match from each round's score for each side."""

    def goal(self, options: Options) -> int | None:
        """The total that sides race to, if there is one."""

    def describe(self, options: Options) -> list[str]:
        """The options in force, as short phrases."""

    def limits(self, options: Options) -> Mapping[str, Any]:
        """What the game's score pad needs in order to check entries by itself."""


def rank(totals: Sequence[int]) -> tuple[int, ...]:
    """Highest first, level totals sharing a rank: 1, 2, 2, 4."""
    return tuple(1 + sum(other > total for other in totals) for total in totals)
