"""The cards that people report, and whether one deck could have given them."""

from collections import Counter
from collections.abc import Sequence

from splinkscore.errors import InvalidInput, Problem
from splinkscore.games.deck_splash.cards import COPIES, JOKER_PENALTY, JOKERS, VALUE, Face
from splinkscore.games.deck_splash.options import DeckSplashOptions
from splinkscore.games.scoring import ScoreFacts, Tally
from splinkscore.i18n import gettext as _


def tally(facts: ScoreFacts) -> Tally:
    return Tally(VALUE[facts["card"]], penalty=JOKER_PENALTY * facts["jokers_given"])


def most_given(options: DeckSplashOptions) -> int:
    """The most Jokers that a player can give away in a round: one a turn, and each only once."""
    return min(len(JOKERS), options.laps)


def read(options: DeckSplashOptions, seat: int, entry: ScoreFacts) -> ScoreFacts:
    card, given = as_face(entry.get("card")), entry.get("jokers_given", 0)
    faults = {"card": face_fault(card)}
    if type(given) is not int or not 0 <= given <= most_given(options):
        message = _("In this match, the Jokers given away are a whole number from 0 to %d.")
        faults["jokers_given"] = message % most_given(options)
    if any(faults.values()):
        raise InvalidInput(*(Problem(text, field, seat) for field, text in faults.items() if text))
    return {"card": card, "jokers_given": given}


def as_face(card: object) -> Face:
    return "" if card is None else str(card).strip().upper()


def face_fault(face: Face) -> str | None:
    if not face:
        return _("Choose a card.")
    if face not in VALUE:
        return _("There is no card “%s”. The cards are A, 2 to 10, J, Q, K and JOKER.") % face[:20]
    return None


def surplus(faces: Sequence[Face]) -> dict[int, str]:
    """The fault at each position that holds a card of which there are too many.

    Every copy is named, since the wrong one need not be the last.
    """
    counts = Counter(faces)
    message = _("The deck has only %(copies)d of the card %(face)s, not %(count)d.")
    return {
        at: message % {"copies": COPIES[face], "face": face, "count": counts[face]}
        for at, face in enumerate(faces)
        if face in COPIES and counts[face] > COPIES[face]
    }
