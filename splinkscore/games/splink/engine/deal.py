"""Shuffling and laying out the cards."""

from splinkscore.games.scoring import Shape
from splinkscore.games.shuffling import shuffled
from splinkscore.games.splink.cards import COLUMNS, STACK_SIZE, Card, deck
from splinkscore.games.splink.engine import freeze, piles
from splinkscore.games.splink.engine.state import Hand, State
from splinkscore.games.splink.engine.timing import IDLE_AFTER
from splinkscore.games.splink.options import SplinkOptions
from splinkscore.options import RawOptions


def deal(
    options: RawOptions, shape: Shape, seed: str, bots: frozenset[int], number: int = 1
) -> State:
    options = SplinkOptions.read(options)
    sides = tuple(side for side, size in enumerate(shape) for _seat in range(size))
    cards = deck(options.special_cards)
    hands = tuple(_lay_out(shuffled(cards, f"{seed}/{seat}")) for seat in range(len(sides)))
    state = State(sides, piles.limit(options, len(sides)), hands, bots, idle_at=IDLE_AFTER)
    return freeze.fire_dealt(state)


def _lay_out(cards: list[Card]) -> Hand:
    rest = cards[COLUMNS:]
    stash = tuple((card,) for card in cards[:COLUMNS])
    return Hand(tuple(rest[:STACK_SIZE]), stash, tuple(rest[STACK_SIZE:]))
