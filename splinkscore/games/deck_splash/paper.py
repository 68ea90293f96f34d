"""A box of a paper score sheet: the card, and a J for each Joker given away."""

import re

from splinkscore.errors import InvalidInput
from splinkscore.games.deck_splash.cards import JOKER
from splinkscore.games.deck_splash.options import DeckSplashOptions
from splinkscore.games.scoring import ScoreFacts
from splinkscore.i18n import gettext as _

BOX = re.compile(r"(JOKER|10|[1-9AJQK*])([ J+]*)")
ON_A_NUMBER_PAD = {"1": "A", "*": JOKER}


def read_box(text: str) -> ScoreFacts:
    if not (found := BOX.fullmatch(text.strip().upper())):
        raise InvalidInput(_("Type the card, and a J for each Joker given away, such as 7 J."))
    card, given = found[1], found[2].replace(" ", "")
    return {"card": ON_A_NUMBER_PAD.get(card, card), "jokers_given": len(given)}


def write_box(options: DeckSplashOptions, facts: ScoreFacts) -> str:
    return " ".join([facts["card"], *"J" * facts["jokers_given"]])
