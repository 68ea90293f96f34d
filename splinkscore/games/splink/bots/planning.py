"""Judgement: weigh short runs of one's own moves, and begin the best."""

from dataclasses import dataclass
from random import Random

from splinkscore.games.engine import Json
from splinkscore.games.splink.bots.memory import UNSEEN
from splinkscore.games.splink.bots.position import Position
from splinkscore.games.splink.cards import NEXT, VALUE, WILD, Card
from splinkscore.games.splink.engine.legal import Step
from splinkscore.games.splink.engine.state import ASSIST, STACK


@dataclass(frozen=True, kw_only=True)
class Planner:
    """The weights are in points: a card on a pile is worth 1, and a flip 0."""

    depth: int
    """How many of its own moves it looks ahead."""
    remembers: bool = False
    """Whether it plans with the Assist cards that it has seen under the top one."""
    stack_card: float = 3.0
    """For a card leaving the Stack: a smaller deduction, and a step towards going out."""
    stash_card: float = 0.3
    """For a card leaving the Stash, which brings an empty column nearer."""
    combine: float = 1.0
    parking: float = -0.2
    """For moving an Assist card to the Stash, which shows new cards but buries one."""
    burying: float = 0.0
    """More for parking, for each number by which the buried card is further from being played."""
    wild: float = -1.5
    """For spending a WILD that could have waited in the Stash for a better use."""
    keeping_wild: float = 1.5
    feeding: float = 0.0
    """For making a pile ready for the top of a rival's Stack; the opposite for a partner's."""
    feeding_other: float = 0.0
    nearing: float = 0.0
    """For building a pile towards the top of its own Stack."""
    later: float = 0.9
    """What a move is worth for being one move later, when its pile may have gone."""

    def choose(
        self, position: Position, steps: list[Step], view: Json, seat: int, random: Random
    ) -> Step | None:
        if not self.remembers:
            position = _forgetting(position)
        gifts = self._gifts(view, seat)
        worth = [self._worth(position, step, gifts, self.depth) for step in steps]
        best = max(worth)
        return steps[worth.index(best)] if best > 0 else None

    def _worth(self, position: Position, step: Step, gifts: dict[Card, float], depth: int) -> float:
        worth = self._gain(position, step, gifts)
        if depth > 1:
            position = position.after(step)
            then = [self._worth(position, s, gifts, depth - 1) for s in position.steps()]
            worth += self.later * max([0.0, *then])
        return worth

    def _gain(self, position: Position, step: Step, gifts: dict[Card, float]) -> float:
        source, card, to = step
        gain = self.stack_card if source == STACK else 0.0
        if isinstance(to, int):
            column = position.hand.stash[to]
            if isinstance(source, int):
                return self.combine
            if card == WILD:
                return gain + self.keeping_wild
            if source == ASSIST:
                return self.parking + self.burying * _distance(position, column[-1])
            return gain + (0.0 if column else -self.combine)
        gain += 1 + gifts.get(NEXT.get(to, ""), 0.0)
        if isinstance(source, int):
            gain += self.stash_card + (self.wild if card == WILD else 0.0)
        top = position.hand.stack[0]
        if top in VALUE and top[0] == to[0] and VALUE[top] > VALUE[to]:
            gain += self.nearing / (VALUE[top] - VALUE[to])
        return gain

    def _gifts(self, view: Json, seat: int) -> dict[Card, float]:
        """What it is worth to make a pile ready for each card that others have showing."""
        gifts: dict[Card, float] = {}
        if not self.feeding or view["freeze"]:
            return gifts
        side = view["seats"][seat]["side"]
        for number, other in enumerate(view["seats"]):
            if number == seat or other["out"]:
                continue
            sign = -1 if other["side"] == side else 1
            showing = [(column[-1], self.feeding_other) for column in other["stash"] if column]
            for card, weight in [(other["stack"], self.feeding), *showing]:
                gifts[card] = gifts.get(card, 0.0) + sign * weight
        return gifts


def _distance(position: Position, card: Card) -> int:
    """How many other cards must go to the middle before this one can."""
    if card == WILD:
        return 0
    value = VALUE[card]
    below = [VALUE[top] for top in position.tops if top[0] == card[0] and VALUE[top] < value]
    return value - 1 - max(below, default=0)


def _forgetting(position: Position) -> Position:
    hand = position.hand
    assist = tuple(card if at == hand.turned else UNSEEN for at, card in enumerate(hand.assist, 1))
    return position._replace(hand=hand._replace(assist=assist))
