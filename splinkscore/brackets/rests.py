"""An order for the matches on a single table, in which people rest between their own."""

from collections import Counter
from collections.abc import Collection, Sequence
from itertools import chain, pairwise

MOST_MATCHES = 200
_MOST_STEPS = 3000


def order_with_rests(matches: Sequence[Collection[int]], resting: Collection[int]) -> list[int]:
    """The positions of `matches`, so that as few as can be follow one of the same entrant.

    Those who are `resting` play just before. The order is kept unless a better one is found soon.
    """
    sides, first = [frozenset(entrants) for entrants in matches], frozenset(resting)
    dead_ends: set[tuple[tuple[int, ...], frozenset[int], int]] = set()

    def search(left: tuple[int, ...], tired: frozenset[int], repeats: int) -> list[int] | None:
        if not left:
            return []
        if len(dead_ends) > _MOST_STEPS or (left, tired, repeats) in dead_ends:
            return None
        # Between each two of someone's matches there must be one of other people's.
        due = Counter(chain(tired, *(sides[at] for at in left)))
        if 2 * max(due.values(), default=0) - len(left) - 2 <= repeats:
            for repeat, at in sorted((bool(tired & sides[at]), at) for at in left):
                if repeat > repeats:
                    break
                others = tuple(other for other in left if other != at)
                if (order := search(others, sides[at], repeats - repeat)) is not None:
                    return [at, *order]
        dead_ends.add((left, tired, repeats))
        return None

    kept = tuple(range(len(sides)))
    if len(sides) > MOST_MATCHES:
        return list(kept)
    as_it_is = sum(bool(one & other) for one, other in pairwise([first, *sides]))
    better = (search(kept, first, repeats) for repeats in range(as_it_is))
    return next(filter(None, better), list(kept))
