"""The table as one bot knows it, and as it would be after a move."""

from collections.abc import Sequence
from typing import NamedTuple

from splinkscore.games.engine import Json
from splinkscore.games.splink.bots.memory import UNSEEN
from splinkscore.games.splink.cards import NEXT, Card
from splinkscore.games.splink.engine import hands, legal, piles, stash
from splinkscore.games.splink.engine.legal import CardMove
from splinkscore.games.splink.engine.state import Hand


class Position(NamedTuple):
    hand: Hand
    """With UNSEEN for each card that the bot does not know."""
    tops: tuple[Card, ...]
    limit: int | None

    def wanted(self) -> set[Card]:
        return piles.wanted(self.tops, self.limit)

    def card_moves(self) -> list[CardMove]:
        if not self.hand.stack:
            return []
        return [move for move in legal.card_moves(self.hand, self.wanted()) if move.card != UNSEEN]

    def after(self, card_move: CardMove) -> "Position":
        source, _card, to = card_move
        if isinstance(to, int):
            return Position(stash.moved(self.hand, source, to), self.tops, self.limit)
        tops = list(self.tops)
        under = next((top for top in tops if NEXT[top] == to), None)
        if under:
            tops.remove(under)
        if to in NEXT:
            tops.append(to)
        return Position(hands.take(self.hand, source, points=1), tuple(tops), self.limit)


def read_position(view: Json, seat: int, assist: Sequence[Card]) -> Position:
    mine = view["seats"][seat]
    stack = (mine["stack"],) + (UNSEEN,) * (mine["left"] - 1)
    hand = Hand(stack, tuple(map(tuple, mine["stash"])), tuple(assist), mine["turned"])
    return Position(hand, tuple([pile["card"] for pile in view["piles"]]), view["limit"])
