"""Reading a player's move. Only the known fields are kept, so nothing else reaches the log."""

from collections.abc import Container, Mapping
from typing import Any

from splinkscore.games.engine import Json, MalformedMove
from splinkscore.games.splink.cards import COLOURS, COLUMNS, HIGHEST, MOST_PLAYERS, VALUE, WILD
from splinkscore.games.splink.engine.state import ASSIST, STACK
from splinkscore.games.splink.engine.votes import CHOICES
from splinkscore.i18n import gettext as _

_CARDS = frozenset((*VALUE, WILD))
_COLUMNS = range(COLUMNS)
_SOURCES = (STACK, ASSIST, *_COLUMNS)
_PILES = frozenset(range(MOST_PLAYERS * (len(COLOURS) + 1)))
"""Each deck can start a pile with its four 1s and its WILD."""


def parse(move: object) -> Json:
    if not isinstance(move, Mapping):
        raise MalformedMove(_("A move is a JSON object with a “type”."))
    match move.get("type"):
        case "flip":
            return {"type": "flip"}
        case "play":
            return _play(move)
        case "stash":
            return _to_column("stash", move, (STACK, ASSIST))
        case "combine":
            return _to_column("combine", move, _COLUMNS)
        case "vote":
            if move.get("for", "") is None:
                return {"type": "vote", "for": None}
            return {"type": "vote", "for": _field(move, "for", CHOICES)}
    raise MalformedMove(_("A move’s “type” is play, stash, combine, flip or vote."))


def _play(move: Json) -> Json:
    card = _field(move, "card", _CARDS)
    play = {"type": "play", "from": _field(move, "from", _SOURCES), "card": card}
    if move.get("pile") is not None:
        play["pile"] = _field(move, "pile", _PILES)
        if card == WILD:
            play["value"] = _field(move, "value", range(2, HIGHEST + 1))
    elif card == WILD:
        if move.get("colour") is None:
            raise MalformedMove(_("Choose a pile for the WILD, or the colour of a new one."))
        play["colour"] = _field(move, "colour", COLOURS)
    return play


def _to_column(kind: str, move: Json, sources: Container[object]) -> Json:
    source, column = _field(move, "from", sources), _field(move, "column", _COLUMNS)
    if source == column:
        raise MalformedMove(_("A column cannot move onto itself."))
    return {"type": kind, "from": source, "card": _field(move, "card", _CARDS), "column": column}


def _field(move: Json, key: str, allowed: Container[object]) -> Any:
    value = move.get(key)
    # By exact type, because True and 1.0 are both equal to 1.
    if type(value) not in (str, int) or value not in allowed:
        raise MalformedMove(_("This move’s “%s” is missing or not valid.") % key)
    return value
