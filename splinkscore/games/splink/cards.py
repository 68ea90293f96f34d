"""What is in a SPLINK deck."""

from collections import Counter

from splinkscore.i18n import gettext
from splinkscore.i18n import gettext_noop as _

WILD = "WILD"
FREEZE = "FREEZE"
COLOURS = ("blue", "orange", "purple", "green")
HIGHEST = 10
STACK_SIZE = 10
COLUMNS = 3
MOST_PLAYERS = 8

Card = str
"""A colour's initial and a number, such as "p8", or WILD or FREEZE."""


def card_of(colour: str, value: int) -> Card:
    return f"{colour[0]}{value}"


# Tables rather than functions, because every move of every room looks cards up.
VALUE = {card_of(colour, value): value for colour in COLOURS for value in range(1, HIGHEST + 1)}
COLOUR = {card: colour for colour in COLOURS for card in VALUE if card[0] == colour[0]}
SUN = frozenset(card for card in VALUE if COLOUR[card] in ("blue", "orange"))
ONES = tuple(card_of(colour, 1) for colour in COLOURS)
NEXT = {card: card_of(COLOUR[card], value + 1) for card, value in VALUE.items() if value < HIGHEST}

SYMBOLS = {
    "health": _("Health"),
    "wealth": _("Wealth"),
    "happiness": _("Happiness"),
    "peace": _("Peace"),
    "wisdom": _("Wisdom"),
    "love": _("Love"),
    "health2": _("Health II"),
    "wealth2": _("Wealth II"),
    "happiness2": _("Happiness II"),
    "peace2": _("Peace II"),
    "wisdom2": _("Wisdom II"),
    "love2": _("Love II"),
}


def deck(special_cards: bool) -> list[Card]:
    """One player's cards. Stored rounds are dealt again from this order, so it must not change."""
    return [*VALUE, WILD, FREEZE] if special_cards else [*VALUE]


def face(card: Card) -> str:
    """A card without its colour, which scoring never looks at."""
    return card[1:] if card in VALUE else card


def name_of(card: Card) -> str:
    """As it is said at the table, such as "purple 8"."""
    names = {"b": _("blue %d"), "o": _("orange %d"), "p": _("purple %d"), "g": _("green %d")}
    return gettext(names[card[0]]) % VALUE[card] if card in VALUE else card


def faces(special_cards: bool) -> Counter[str]:
    """How many cards of each face one deck has."""
    return Counter(map(face, deck(special_cards)))
