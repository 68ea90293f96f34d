"""The rules of each game, in pure Python."""

from splinkscore.errors import InvalidInput, Problem
from splinkscore.games.deck_splash import DECK_SPLASH
from splinkscore.games.game import Game
from splinkscore.games.splink import SPLINK
from splinkscore.i18n import gettext as _

GAMES = {game.key: game for game in (SPLINK, DECK_SPLASH)}
DEFAULT_GAME = SPLINK


def get_game(key: str) -> Game:
    if key not in GAMES:
        message = _("There is no game “%(key)s”. The games are: %(keys)s.")
        raise InvalidInput(Problem(message % {"key": key[:40], "keys": ", ".join(GAMES)}, "game"))
    return GAMES[key]
