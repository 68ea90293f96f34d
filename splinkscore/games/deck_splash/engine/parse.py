"""Reading a player's move. Only the known fields are kept, so nothing else reaches the log."""

from collections.abc import Mapping

from splinkscore.games.deck_splash.cards import DECK
from splinkscore.games.deck_splash.engine.state import ACTIONS
from splinkscore.games.deck_splash.options import MOST_LAPS
from splinkscore.games.engine import Json, MalformedMove
from splinkscore.i18n import gettext as _

_TURNS = range(MOST_LAPS * len(DECK))


def parse(move: object) -> Json:
    if not isinstance(move, Mapping):
        raise MalformedMove(_("A move is a JSON object with a “type”."))
    if move.get("type") not in ACTIONS:
        raise MalformedMove(_("A move’s “type” is keep, swap or dive."))
    # By exact type, because True and 1.0 are both equal to 1.
    if type(move.get("turn")) is not int or move["turn"] not in _TURNS:
        raise MalformedMove(_("This move’s “%s” is missing or not valid.") % "turn")
    return {"type": move["type"], "turn": move["turn"]}
