"""The rules of a SPLINK round, one to a file. docs/splink-moves.md has the formats."""

from splinkscore.games.engine import presence
from splinkscore.games.splink.engine import apply, clock, deal, ending, legal, parse, view


class SplinkEngine:
    deal = staticmethod(deal.deal)
    parse = staticmethod(parse.parse)
    apply = staticmethod(apply.apply)
    presence = staticmethod(presence)
    legal_moves = staticmethod(legal.legal_moves)
    view = staticmethod(view.view)
    deadline = staticmethod(clock.deadline)
    result = staticmethod(ending.result)
