"""Shuffling and laying out the cards."""

from hashlib import sha256

from splinkscore.games.options import Options
from splinkscore.games.scoring import Shape
from splinkscore.games.splink.cards import COLUMNS, STACK_SIZE, Card, deck
from splinkscore.games.splink.engine import freeze, piles
from splinkscore.games.splink.engine.state import Hand, State
from splinkscore.games.splink.engine.timing import IDLE_AFTER


def deal(options: Options, shape: Shape, seed: str, bots: frozenset[int]) -> State:
    sides = tuple(side for side, size in enumerate(shape) for _seat in range(size))
    cards = deck(options["special_cards"])
    hands = tuple(_lay_out(shuffled(cards, f"{seed}/{seat}")) for seat in range(len(sides)))
    state = State(sides, piles.limit(options, len(sides)), hands, bots, idle_at=IDLE_AFTER)
    return freeze.fire_dealt(state)


def shuffled(cards: list[Card], seed: str) -> list[Card]:
    """Fisher-Yates over SHA-256, because `random` may change between versions of Python."""
    cards = list(cards)
    for last in range(len(cards) - 1, 0, -1):
        pick = int.from_bytes(sha256(f"{seed}/{last}".encode()).digest(), "big") % (last + 1)
        cards[last], cards[pick] = cards[pick], cards[last]
    return cards


def _lay_out(cards: list[Card]) -> Hand:
    rest = cards[COLUMNS:]
    stash = tuple((card,) for card in cards[:COLUMNS])
    return Hand(tuple(rest[:STACK_SIZE]), stash, tuple(rest[STACK_SIZE:]))
