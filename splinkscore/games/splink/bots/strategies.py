"""The ways in which a bot chooses among the card moves that it has."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from splinkscore.games.engine import Json
from splinkscore.games.splink.bots.planning import Planner
from splinkscore.games.splink.bots.position import Position
from splinkscore.games.splink.bots.weights import Weights
from splinkscore.games.splink.engine.legal import CardMove, as_moves

Strategy = Callable[[Position, list[CardMove], Json, int, Random], CardMove | None]
"""From a position, its moves (never none), the view and the seat, to a move, or None to flip."""


@dataclass(frozen=True)
class Chance:
    """Any legal card move, each as likely as the next."""

    overlooks: float = 0.0
    """How often it notices none of them."""

    def __call__(
        self, position: Position, card_moves: list[CardMove], view: Json, seat: int, random: Random
    ) -> CardMove | None:
        if random.random() < self.overlooks:
            return None
        tops = list(enumerate(position.tops))
        return random.choices(card_moves, [len(as_moves(move, tops)) for move in card_moves])[0]


HASTY = Weights(parking=0.1, burying=0, lengthening=0, keeping_wild=0, spending_wild=0)
WATCHFUL = Weights(nearing=1, feeding_stack=-0.8, feeding_stash=-0.2)

STRATEGIES: dict[str, Strategy] = {
    "random": Chance(),
    "careless": Chance(overlooks=0.25),
    "greedy": Planner(HASTY, depth=1),
    "planner": Planner(Weights(), depth=2),
    "expert": Planner(WATCHFUL, depth=4, remembers=True),
}
