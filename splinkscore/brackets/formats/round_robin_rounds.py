"""The order in which a group's pairs meet.

In a group of five or more, nobody is in two matches that follow each other.
"""

from collections.abc import Iterator, Sequence

from splinkscore.brackets.graph import VACANT

Pairs = list[tuple[int, ...]]
"""One round. A bye comes last, as a pair with `VACANT`."""

SMALLEST_WITH_RESTS = 5


def group_rounds(seeds: Sequence[int], legs: int) -> Iterator[Pairs]:
    """The best two meet last. A pair's sides change places from one leg to the next."""
    for leg in range(legs):
        order = list(seeds)
        if len(order) % 2 and len(order) >= SMALLEST_WITH_RESTS:
            if (legs - leg) % 2 == 0:
                # Or the second seed would end one leg and begin the next.
                order[1], order[3] = order[3], order[1]
            rounds = _staggered(order)
        else:
            rounds = _circle(order)
        for pairs in rounds:
            played = [tuple(sorted(p, reverse=leg % 2 == 1)) for p in pairs if VACANT not in p]
            yield played + [(max(pair), VACANT) for pair in pairs if VACANT in pair]


def _circle(seeds: Sequence[int]) -> Iterator[Pairs]:
    """The circle method: the best seed stays put while the rest rotate."""
    first, *rest = [*seeds, VACANT] if len(seeds) % 2 else seeds
    for _ in range(len(rest)):
        ring = [first, *rest]
        yield [(ring[at], ring[-1 - at]) for at in range(len(ring) // 2)]
        rest = [rest[-1], *rest[:-1]]


def _staggered(seeds: Sequence[int]) -> Iterator[Pairs]:
    """For an odd number, among whom the circle method leaves no rest (Suksompong's schedule).

    A round is a row of turns, the first of which is the bye. Between rounds, everyone keeps their
    turn or moves on by one, so nobody goes from the last match to the first.
    """
    best, *rest = seeds
    half = len(rest) // 2
    for number in range(1, len(seeds) + 1):
        turns: list[list[int]] = [[VACANT], *([] for _ in range(half))]
        turns[number // 2].append(best)
        for at in range(1, half + 1):
            early, late = rest[2 * at - 2 : 2 * at]
            turns[(at + min(number - 1, 2 * (half + 1 - at))) % (half + 1)].append(early)
            turns[(at + max(0, number - 2 * at)) % (half + 1)].append(late)
        yield [tuple(turn) for turn in turns]
