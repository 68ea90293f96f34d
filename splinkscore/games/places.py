"""Finding and separating sides that are tied for the last place that advances."""

from collections.abc import Collection, Sequence

from splinkscore.games.scoring import Ranks, rank


def tied_at_cut(cut: int | None, ranks: Ranks, gone: Collection[int]) -> tuple[int, ...]:
    """The sides that share a rank, if only some of them fit among the top `cut`."""
    return tuple(
        side
        for side, place in enumerate(ranks)
        if cut and side not in gone and place <= cut < place + ranks.count(place) - 1
    )


def separate(ranks: Ranks, level: Sequence[int], merits: Sequence[int]) -> Ranks:
    """Order the level sides among themselves, highest merit first. Nobody else moves."""
    within = dict(zip(level, rank(merits), strict=True))
    return tuple(place + within.get(side, 1) - 1 for side, place in enumerate(ranks))
