"""How strongly someone played a round of SPLINK: their score, set against the bots' beside them."""

from collections.abc import Mapping, Sequence
from statistics import fmean

from splinkscore.games.engine import Json
from splinkscore.games.matching import Matching

POINTS_A_LEVEL = 9
"""About how much more a seat scores than one that is a level weaker, at the same table."""


def performance(
    view: Json, scores: Sequence[int], seat: int, bots: Mapping[int, float]
) -> float | None:
    # In a round that was called off, the scores are mostly the Stacks as they were dealt.
    if not bots or view["over"]["reason"] == "vote":
        return None
    return fmean(
        strength + (scores[seat] - scores[bot]) / POINTS_A_LEVEL for bot, strength in bots.items()
    )


MATCHING = Matching(performance, (0.8, 0.7, 0.5, 0.4, 0.3, 0.25, 0.2, 0.15), weakest=0, strongest=5)
