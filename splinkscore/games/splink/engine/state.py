"""A round at one moment. Everything is immutable: a rule returns a new state."""

from typing import NamedTuple

from splinkscore.games.splink.cards import Card

STACK = "stack"
ASSIST = "assist"

Source = str | int
"""Where a card is taken from: STACK, ASSIST or the number of a Stash column."""

Column = tuple[Card, ...]


class Hand(NamedTuple):
    """One player's cards."""

    stack: tuple[Card, ...]
    """The top card is first. A player with none is out."""
    stash: tuple[Column, ...]
    assist: tuple[Card, ...]
    """In the order in which they are turned."""
    turned: int = 0
    points: int = 0


class Pile(NamedTuple):
    """A Points Pile: its top card, who played that, and when."""

    id: int
    place: int
    card: Card
    """For a WILD, the card it stands for."""
    wild: bool
    seat: int
    at: int


class Freeze(NamedTuple):
    seat: int
    until: int
    waiting: tuple[int, ...] = ()
    """Other seats that were dealt a FREEZE face up."""


class Vote(NamedTuple):
    choices: tuple[tuple[int, str], ...]
    """Each seat that has voted, with what it voted for."""
    until: int


class Ending(NamedTuple):
    reason: str
    side: int | None


class State(NamedTuple):
    sides: tuple[int, ...]
    """The side of each seat."""
    limit: int | None
    hands: tuple[Hand, ...]
    bots: frozenset[int]
    idle_at: int
    """When the clock shifts the decks or ends the round, if no card is played first."""
    absent: frozenset[int] = frozenset()
    piles: tuple[Pile, ...] = ()
    """The open piles, by place."""
    started: int = 0
    recent: tuple[Pile, ...] = ()
    """The latest plays to the middle, oldest first, to tell who won a race."""
    freeze: Freeze | None = None
    vote: Vote | None = None
    shifts: int = 0
    idle_shifts: int = 0
    """Shifts since a card was last played, without those made because the table was stuck."""
    changed_at: int = 0
    """The time of the last card, shift or end of a freeze. Flips do not count."""
    now: int = 0
    over: Ending | None = None

    def with_hand(self, seat: int, hand: Hand) -> "State":
        return self._replace(hands=(*self.hands[:seat], hand, *self.hands[seat + 1 :]))

    def playing(self) -> list[int]:
        """The seats that are still in and present."""
        return [s for s, hand in enumerate(self.hands) if hand.stack and s not in self.absent]

    def deserted(self) -> bool:
        return len(self.absent) == len(self.hands)
