"""Match me: a player's level, on the bots' scale of strength, from their earlier rounds."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain, repeat
from typing import NamedTuple

from splinkscore.games.engine import Json

FIRST_LEVEL = 1.0
"""What a newcomer meets."""


class RoundSummary(NamedTuple):
    """All that a performance is judged by. None of it was hidden."""

    view: Json
    """The table at the end."""
    scores: Sequence[int]
    bots: Mapping[int, float]
    """The strength of each seat that a bot played."""
    last_moves: Mapping[int, int]
    """When each seat that moved did so for the last time."""


@dataclass(frozen=True)
class Matching:
    performance: Callable[[RoundSummary, int], float | None]
    """The strength that a seat showed in one round, or None if the round says nothing about it."""
    steps: Sequence[float]
    """How far each round moves the level towards its performance. The last goes on for ever."""
    weakest: float
    strongest: float

    def levels(self, performances: Iterable[float]) -> list[float]:
        """The level after each round, oldest first."""
        level, levels = FIRST_LEVEL, []
        steps = chain(self.steps, repeat(self.steps[-1]))
        for shown, step in zip(performances, steps, strict=False):
            level = min(max(level + step * (shown - level), self.weakest), self.strongest)
            levels.append(round(level, 2))
        return levels
