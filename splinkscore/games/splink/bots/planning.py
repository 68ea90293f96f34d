"""Looking ahead: weigh short runs of one's own moves, and begin the best."""

from dataclasses import dataclass
from random import Random

from splinkscore.games.engine import Json
from splinkscore.games.splink.bots.memory import UNSEEN
from splinkscore.games.splink.bots.position import Position
from splinkscore.games.splink.bots.weights import PileBonuses, Weights
from splinkscore.games.splink.engine.legal import CardMove

DISCOUNT = 0.9
"""Each later move of a run counts for this share, since its pile may be taken by then."""


@dataclass(frozen=True)
class Planner:
    weights: Weights
    depth: int
    """How many of its own moves it weighs in a row."""
    remembers: bool = False
    """Whether it plans with the Assist cards that it has seen before."""

    def __call__(
        self, position: Position, card_moves: list[CardMove], view: Json, seat: int, random: Random
    ) -> CardMove | None:
        if not self.remembers:
            position = _without_memory(position)
        bonuses = self.weights.bonuses(view, seat)
        worth = [self._worth(position, card_move, bonuses, self.depth) for card_move in card_moves]
        best = max(worth)
        return card_moves[worth.index(best)] if best > 0 else None

    def _worth(
        self, position: Position, card_move: CardMove, bonuses: PileBonuses, depth: int
    ) -> float:
        worth = self.weights.gain(position, card_move, bonuses)
        if depth > 1:
            position = position.after(card_move)
            then = [self._worth(position, s, bonuses, depth - 1) for s in position.card_moves()]
            worth += DISCOUNT * max([0.0, *then])
        return worth


def _without_memory(position: Position) -> Position:
    hand = position.hand
    assist = tuple(card if at == hand.turned else UNSEEN for at, card in enumerate(hand.assist, 1))
    return position._replace(hand=hand._replace(assist=assist))
