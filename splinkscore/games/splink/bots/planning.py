"""Looking ahead: weigh short runs of one's own moves, and begin the best."""

from dataclasses import dataclass
from random import Random

from splinkscore.games.engine import Json
from splinkscore.games.splink.bots.memory import UNSEEN
from splinkscore.games.splink.bots.position import Position
from splinkscore.games.splink.bots.weights import Gifts, Weights
from splinkscore.games.splink.engine.legal import Step

LATER = 0.9
"""Each later move of a run counts for this share, since its pile may be taken by then."""


@dataclass(frozen=True)
class Planner:
    weights: Weights
    depth: int
    """How many of its own moves it weighs in a row."""
    remembers: bool = False
    """Whether it plans with the Assist cards that it has seen before."""

    def choose(
        self, position: Position, steps: list[Step], view: Json, seat: int, random: Random
    ) -> Step | None:
        if not self.remembers:
            position = _forgetting(position)
        gifts = self.weights.gifts(view, seat)
        worth = [self._worth(position, step, gifts, self.depth) for step in steps]
        best = max(worth)
        return steps[worth.index(best)] if best > 0 else None

    def _worth(self, position: Position, step: Step, gifts: Gifts, depth: int) -> float:
        worth = self.weights.gain(position, step, gifts)
        if depth > 1:
            position = position.after(step)
            then = [self._worth(position, s, gifts, depth - 1) for s in position.steps()]
            worth += LATER * max([0.0, *then])
        return worth


def _forgetting(position: Position) -> Position:
    hand = position.hand
    assist = tuple(card if at == hand.turned else UNSEEN for at, card in enumerate(hand.assist, 1))
    return position._replace(hand=hand._replace(assist=assist))
