"""Whist schedules: with 4n or 4n+1 players, everyone partners everyone once and faces them twice.

The players are the elements of a group, and with 4n there is one more who never moves. Adding each
element in turn to one *base* seating gives all the seatings. That is a whist schedule if the base's
partners differ by every element once, and its opponents by every element twice.
"""

from collections import Counter
from collections.abc import Collection
from functools import cache
from itertools import chain, permutations

from splinkscore.brackets.mixing.history import (
    History,
    Seating,
    Table,
    line_up,
    opponents_at,
)

MOST_PLAYERS = 21


def has_schedule(players: int) -> bool:
    return 4 <= players <= MOST_PLAYERS and players % 4 < 2


def full_night(players: int) -> int:
    """How many seatings it takes for everyone to partner everyone."""
    return players - 1 + players % 2


@cache
def schedule(players: int) -> list[Seating]:
    """The players are numbered from 0."""
    order = full_night(players)
    return [
        [tuple(_add(seat, step, order) for seat in table) for table in base]
        for base in [_base(players)]
        for step in range(order)
    ]


def next_on_schedule(seeds: Collection[int], history: History) -> Seating | None:
    """None if there is no schedule for these players, or the night has left it."""
    if not (has_schedule(len(seeds)) and history.seatings):
        return None
    # Any first seating fits, since it only decides who gets which number.
    plan = schedule(len(seeds))
    seated, numbers = list(chain(*history.seatings[0])), list(chain(*plan[0]))
    seated += set(seeds).difference(seated)
    numbers += set(range(len(seeds))).difference(numbers)
    if len(seated) != len(seeds) or len(history.seatings[0]) != len(plan[0]):
        return None
    seed_of = dict(zip(numbers, seated, strict=True))
    options = [[tuple(seed_of[at] for at in table) for table in seating] for seating in plan]
    times = Counter(frozenset(map(line_up, seating)) for seating in history.seatings)
    used = [times[frozenset(map(line_up, seating))] for seating in options]
    if sum(used) < len(history.seatings):
        return None

    def wear(at: int) -> tuple[int, bool, int]:
        """The order of the seatings is free, so the early ones bring new opponents."""
        faced = (pair for table in options[at] for pair in opponents_at(table))
        again = sum(history.opponents[one][other] for one, other in faced)
        return used[at], options[at] == history.seatings[-1], again

    return options[min(range(len(options)), key=wear)]


def _add(one: int, other: int, order: int) -> int:
    """Modulo `order`. Nine has no such schedule, so there they are pairs of digits modulo 3."""
    if one == order:
        return one
    if order == 9:
        return (one + other) % 3 + (one // 3 + other // 3) % 3 * 3
    return (one + other) % order


def _base(players: int) -> list[Table]:
    """By backtracking. Each table starts with the largest gap that no partners have yet."""
    order = full_night(players)
    gap = [[0] * players for _ in range(players)]  # 0 from whoever never moves
    for one, step in permutations(range(order), 2):
        gap[one][step] = min(
            each
            for each in range(1, order)
            if step == _add(one, each, order) or one == _add(step, each, order)
        )
    gaps = sorted({each for row in gap for each in row} - ({0} if players == order else set()))

    def extend(free: list[int], unused: list[int], faced: list[int]) -> list[Table] | None:
        if not unused:
            return []
        pairs = [(a, b) for a in free for b in free if a < b and gap[a][b] in unused]
        firsts = [(a, b) for a, b in pairs if gap[a][b] == unused[-1]]
        # Every position of the first pair is as good as any other.
        for a, b in firsts[:1] if len(free) == players else firsts:
            for c, d in pairs:
                if gap[c][d] == unused[-1] or c in (a, b) or d in (a, b):
                    continue
                now = faced.copy()
                for each in gap[a][c], gap[a][d], gap[b][c], gap[b][d]:
                    now[each] += 1
                if max(now) > 2:
                    continue
                left = [each for each in unused[:-1] if each != gap[c][d]]
                others = [each for each in free if each not in (a, b, c, d)]
                if (rest := extend(others, left, now)) is not None:
                    return [(a, b, c, d), *rest]
        return None

    return extend(list(range(players)), gaps, [0] * order) or []
