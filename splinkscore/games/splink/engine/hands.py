"""Which of a player's cards are available, and taking one."""

from splinkscore.games.engine import IllegalMove
from splinkscore.games.splink.cards import Card
from splinkscore.games.splink.engine.state import ASSIST, STACK, Column, Hand, Source
from splinkscore.i18n import gettext as _


def top(hand: Hand, source: Source) -> Card | None:
    if isinstance(source, int):
        return hand.stash[source][-1] if hand.stash[source] else None
    if source == STACK:
        return hand.stack[0] if hand.stack else None
    return hand.assist[hand.turned - 1] if hand.turned else None


def available(hand: Hand) -> list[tuple[Source, Card]]:
    cards: list[tuple[Source, Card]] = [(STACK, hand.stack[0])] if hand.stack else []
    cards += [(number, column[-1]) for number, column in enumerate(hand.stash) if column]
    if hand.turned:
        cards.append((ASSIST, hand.assist[hand.turned - 1]))
    return cards


def expect(found: Card | None, named: Card) -> None:
    """A move names its card so that a double tap cannot play the one beneath."""
    if found != named:
        raise IllegalMove("moved", _("That card is not there to be played."))


def take(hand: Hand, source: Source, *, points: int = 0) -> Hand:
    """The hand without the card that is available at the source."""
    stack, stash, assist, turned, scored = hand
    if isinstance(source, int):
        stash = with_column(stash, source, stash[source][:-1])
    elif source == STACK:
        stack = stack[1:]
    else:
        assist, turned = assist[: turned - 1] + assist[turned:], turned - 1
    return Hand(stack, stash, assist, turned, scored + points)


def with_column(stash: tuple[Column, ...], number: int, column: Column) -> tuple[Column, ...]:
    return (*stash[:number], column, *stash[number + 1 :])
