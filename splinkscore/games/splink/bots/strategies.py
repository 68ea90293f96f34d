"""The ways in which a bot chooses among the card moves that it has."""

from dataclasses import dataclass
from random import Random
from typing import Protocol

from splinkscore.games.engine import Json
from splinkscore.games.splink.bots.planning import Planner
from splinkscore.games.splink.bots.position import Position
from splinkscore.games.splink.engine.legal import Step, spelled_out


class Strategy(Protocol):
    def choose(
        self, position: Position, steps: list[Step], view: Json, seat: int, random: Random
    ) -> Step | None:
        """One of the steps, of which there is at least one, or None to flip instead."""


@dataclass(frozen=True)
class Chance:
    """Any legal card move, each as likely as the next."""

    overlooks: float = 0.0
    """How often it notices none of them."""

    def choose(
        self, position: Position, steps: list[Step], view: Json, seat: int, random: Random
    ) -> Step | None:
        if random.random() < self.overlooks:
            return None
        tops = list(enumerate(position.tops))
        return random.choices(steps, [len(spelled_out(step, tops)) for step in steps])[0]


STRATEGIES: dict[str, Strategy] = {
    "random": Chance(),
    "careless": Chance(overlooks=0.25),
    "greedy": Planner(depth=1),
    "planner": Planner(depth=2),
    "expert": Planner(depth=4, remembers=True),
}
