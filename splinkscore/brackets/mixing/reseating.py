"""Seating a round again when someone comes, rests or goes, so that as few as possible move."""

from collections.abc import Collection, Mapping, Sequence
from itertools import chain, count

from splinkscore.brackets.mixing.history import Seating, Table, line_up
from splinkscore.brackets.mixing.seating import Seater


def reseat(
    seater: Seater,
    tables: Mapping[int, Table],
    free: Sequence[int],
    *,
    settled: Collection[int] = (),
    may_grow: bool = True,
) -> dict[int, Table]:
    """New tables by position, for those that have not begun. Added ones have positions below 0.

    `free` are all who may sit at them. Tables that have lost a player are filled from those who sit
    out. The others are broken up only if that seats more people, spares someone sitting out twice
    running, meets a wish or saves a repeated partner, and never if they are `settled`. Without
    `may_grow`, no further table is opened.
    """
    intact = {at: table for at, table in tables.items() if set(table) <= set(free)}
    if not may_grow and len(intact) == len(tables):
        settled = tables
    costs = seater.costs(free)
    seated = set(chain(*tables.values())) & set(free)

    def around(kept: Collection[int], staying_on: Collection[int]) -> Seating:
        staying = [intact[at] for at in intact if at in kept]
        taken = {seed for table in staying for seed in table}
        others = [seed for seed in free if seed not in taken]
        return [*staying, *seater.seat(others, staying_on)][: None if may_grow else len(tables)]

    def merit(seating: Seating) -> tuple[int, ...]:
        unseated = seated.difference(*seating)
        out_again = sum(not seater.history.played_last_time(seed) for seed in unseated)
        return sum(map(len, seating)), -out_again, -costs.faults(seating)

    # If one table gives way, a pair that is left over can make it a table of six.
    movable = [at for at in intact if at not in settled]
    choices = dict.fromkeys(frozenset(intact) - set(gone) for gone in ([], movable[-1:], movable))
    # The first of the best is taken, so nobody loses a seat unless that gains something.
    seatings = (around(kept, staying_on) for kept in choices for staying_on in (seated, ()))
    return _in_position(tables, max(seatings, key=merit))


def _in_position(old: Mapping[int, Table], seating: Seating) -> dict[int, Table]:
    """Each new table takes the place of the old one that most of its players were at."""
    placed: dict[int, Table] = {}
    left = list(seating)
    pairings = [(len(set(old[at]) & set(table)), at, table) for at in old for table in seating]
    for _shared, at, table in sorted(pairings, key=lambda each: -each[0]):
        if at not in placed and table in left:
            placed[at] = old[at] if line_up(table) == line_up(old[at]) else table
            left.remove(table)
    return placed | dict(zip(count(-1, -1), left, strict=False))
