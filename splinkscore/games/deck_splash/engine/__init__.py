"""The rules of a Deck Splash round, one to a file. docs/deck-splash-moves.md has the formats."""

from splinkscore.games.deck_splash.engine import apply, clock, deal, parse, turns, view
from splinkscore.games.engine import presence


class DeckSplashEngine:
    deal = staticmethod(deal.deal)
    parse = staticmethod(parse.parse)
    apply = staticmethod(apply.apply)
    presence = staticmethod(presence)
    legal_moves = staticmethod(turns.legal_moves)
    deadline = staticmethod(clock.deadline)
    result = staticmethod(view.result)
    view = staticmethod(view.view)
