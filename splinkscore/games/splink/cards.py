"""What is in a SPLINK deck."""

from collections import Counter

from splinkscore.i18n import gettext_noop as _

WILD = "WILD"
FREEZE = "FREEZE"
COLOURS = ("blue", "orange", "purple", "green")
HIGHEST = 10
STACK_SIZE = 10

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


def faces(special_cards: bool) -> Counter[str]:
    """How many cards of each face one deck has. Scoring never looks at colour."""
    deck = Counter({str(number): len(COLOURS) for number in range(1, HIGHEST + 1)})
    if special_cards:
        deck.update([WILD, FREEZE])
    return deck
