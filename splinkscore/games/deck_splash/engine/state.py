"""A round at one moment. Everything is immutable: a rule returns a new state."""

from typing import NamedTuple

from splinkscore.games.deck_splash.cards import Card

KEEP, SWAP, DIVE = ACTIONS = ("keep", "swap", "dive")


class Hand(NamedTuple):
    card: Card
    known: bool = False
    """It came off the Discard Pile, so everyone has seen it."""
    jokers_given: frozenset[Card] = frozenset()


class Turn(NamedTuple):
    """A turn that has been taken, as the table saw it."""

    seat: int
    action: str
    gave: Card | None = None
    took: Card | None = None
    """Only for a Swap: nobody sees the card that a Dive takes."""
    reshuffled: bool = False


class State(NamedTuple):
    seed: str
    """For reshuffles. As secret as the cards."""
    dealer: int
    laps: int
    """How many turns each player gets."""
    hands: tuple[Hand, ...]
    splash: tuple[Card, ...]
    """The top card is first."""
    discards: tuple[Card, ...]
    """The top card is last."""
    upcard: Card
    """The card that started the Discard Pile."""
    timer: int | None = None
    """How long a turn may take."""
    turns: tuple[Turn, ...] = ()
    turn_began: int = 0
    absent: frozenset[int] = frozenset()
    now: int = 0

    @property
    def over(self) -> bool:
        return len(self.turns) == self.laps * len(self.hands)

    @property
    def to_play(self) -> int:
        """Seat numbers rise clockwise, so the next one is on a player's left."""
        return (self.dealer + 1 + len(self.turns)) % len(self.hands)

    @property
    def deserted(self) -> bool:
        return len(self.absent) == len(self.hands)

    def with_hand(self, seat: int, hand: Hand) -> "State":
        return self._replace(hands=(*self.hands[:seat], hand, *self.hands[seat + 1 :]))
