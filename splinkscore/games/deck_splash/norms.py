"""How Deck Splash players usually score, as measured on bots."""

from splinkscore.games.norms import Norms
from splinkscore.games.scoring import Shape


def norms(_shape: Shape) -> Norms:
    return Norms(usual=5.8, level_gap=-0.7, luck=4.1, strangers=0.6, within_level=0.25, company=0.1)
