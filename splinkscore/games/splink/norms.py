"""How SPLINK players usually score, as measured on bots."""

from splinkscore.games.norms import Norms
from splinkscore.games.scoring import Shape


def norms(shape: Shape) -> Norms:
    # A round stops when one side is out, so the more sides there are, the less each gets done.
    scale, alone = (2 / len(shape)) ** 0.6, max(shape) == 1
    return Norms(
        usual=12 * scale**2 if alone else 13 * scale,
        level_gap=5.3 * scale,
        luck=(9 if alone else 7.5) * scale,
        strangers=4.5 * scale,
        within_level=1.5 * scale,
        company=1.5 * scale,
    )
