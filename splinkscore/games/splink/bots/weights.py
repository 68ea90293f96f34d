"""What a bot thinks one move is worth, in points. A flip is worth 0."""

from dataclasses import dataclass

from splinkscore.games.engine import Json
from splinkscore.games.splink.bots.position import Position
from splinkscore.games.splink.cards import NEXT, VALUE, WILD, Card
from splinkscore.games.splink.engine.legal import CardMove
from splinkscore.games.splink.engine.state import ASSIST, STACK

PileBonuses = dict[Card, float]
"""What it is worth to make a pile ready for each card that another player has showing."""


@dataclass(frozen=True, kw_only=True)
class Weights:
    """By default: score, empty the Stack, keep the Stash clear, and ignore the other players."""

    stack_card: float = 3.0
    """A card leaves the Stack: a smaller deduction, and a step towards going out."""
    stash_card: float = 0.3
    """A card leaves the Stash, which brings an empty column nearer."""
    combining: float = 1.0
    filling: float = -1.0
    """An empty column is used up."""
    keeping_wild: float = 1.5
    """A WILD goes to the Stash, to wait for its best use."""
    spending_wild: float = -1.5
    """A WILD leaves the Stash."""
    nearing: float = 0.0
    """A pile is built towards the top of the Stack, divided by the gap that is left."""
    feeding_stack: float = 0.0
    """A pile is made ready for a rival's Stack. For a partner's, the sign is reversed."""
    feeding_stash: float = 0.0
    """The same for a card at the end of a column."""
    parking: float = 0.5
    """An Assist card goes to the Stash, which brings new cards within reach."""
    burying: float = -2.0
    """Added to `parking`, times how near the covered card is to being playable."""
    lengthening: float = -0.7
    """Added to parking, if the column already has two cards or more."""

    def bonuses(self, view: Json, seat: int) -> PileBonuses:
        bonuses: PileBonuses = {}
        if not self.feeding_stack or view["freeze"]:
            return bonuses
        side = view["seats"][seat]["side"]
        for number, other in enumerate(view["seats"]):
            if number == seat or other["out"]:
                continue
            sign = -1 if other["side"] == side else 1
            showing = [(column[-1], self.feeding_stash) for column in other["stash"] if column]
            for card, weight in [(other["stack"], self.feeding_stack), *showing]:
                bonuses[card] = bonuses.get(card, 0.0) + sign * weight
        return bonuses

    def gain(self, position: Position, card_move: CardMove, bonuses: PileBonuses) -> float:
        source, card, to = card_move
        gain = self.stack_card if source == STACK else 0.0
        if isinstance(to, str):
            if isinstance(source, int):
                gain += self.stash_card + self.spending_wild * (card == WILD)
            if to in NEXT:
                gain += bonuses.get(NEXT[to], 0.0)
            return gain + 1 + self.nearing * _leads_up(to, position.hand.stack[0])
        if isinstance(source, int):
            return self.combining
        if card == WILD:
            return gain + self.keeping_wild
        if source == ASSIST:
            return self._parking(position, to)
        return gain if position.hand.stash[to] else gain + self.filling

    def _parking(self, position: Position, number: int) -> float:
        column = position.hand.stash[number]
        buried = self.burying * _nearness(position, column[-1])
        return self.parking + buried + self.lengthening * (len(column) > 1)


def _nearness(position: Position, card: Card) -> float:
    """1 if the card can go to the middle now, 1/2 if one other must go first, and so on."""
    if card == WILD:
        return 1.0
    value = VALUE[card]
    below = [VALUE[top] for top in position.tops if top[0] == card[0] and VALUE[top] < value]
    return 1 / (value - max(below, default=0))


def _leads_up(card: Card, goal: Card) -> float:
    """1 if `goal` is the next card after `card` on a pile, 1/2 if the second, and so on; else 0."""
    gap = VALUE.get(goal, 0) - VALUE[card]
    return 1 / gap if gap > 0 and card[0] == goal[0] else 0.0
