"""How strongly someone played a round of SPLINK: their score, set against the bots' beside them."""

from math import log2
from statistics import fmean

from splinkscore.games.matching import Matching, RoundSummary

POINTS_A_LEVEL = 9
"""About how much more a seat scores than one that is a level weaker, at the same table."""


def performance(played: RoundSummary, seat: int) -> float | None:
    view, scores, bots, last_moves = played
    # In a round that was called off, the scores are mostly the Stacks as they were dealt.
    if not bots or view["over"]["reason"] == "vote":
        return None
    end = max([1, *last_moves.values()])

    def merit(of: int) -> float:
        # Whoever is out cannot score while a partner plays on. A level is about twice the speed.
        playing = last_moves.get(of, end) if view["seats"][of]["out"] else end
        return scores[of] / POINTS_A_LEVEL + log2(end / max(playing, 1))

    return fmean(strength + merit(seat) - merit(bot) for bot, strength in bots.items())


MATCHING = Matching(performance, (0.8, 0.7, 0.5, 0.4, 0.3, 0.25, 0.2, 0.15), weakest=0, strongest=5)
