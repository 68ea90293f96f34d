"""Keeping apart those who have met before, by exchanging positions in a draw."""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from random import Random

Closeness = Callable[[int, int], int]
"""The cost of putting two rivals at these two positions."""

MOST_IDLE_TRIES = 300
"""Tries without a gain before the search gives up."""
PARTNERS = 32
"""The most exchanges weighed in one try."""
WORSE_SWAP_CHANCE = 0.2
"""How often the best exchange is made even though it loses."""


def same_part(parts: Iterable[Iterable[int]]) -> Closeness:
    """Positions are close if they are in the same part."""
    part_of = {position: index for index, part in enumerate(parts) for position in part}
    return lambda one, other: part_of[one] == part_of[other]


def reseed(
    origins: Sequence[tuple[Hashable, int]], closeness: Closeness, *, winners_stay: bool = False
) -> list[int]:
    """A new order, as indexes, that keeps those from one group or table apart.

    `origins` has each one's group and place in it. Only those with equal places are exchanged.
    """
    tiers: dict[Hashable, list[int]] = {}
    mates: dict[Hashable, list[int]] = {}
    for number, (group, place) in enumerate(origins, 1):
        tiers.setdefault((1, number) if winners_stay and place == 1 else place, []).append(number)
        mates.setdefault(group, []).append(number)
    rivals = {n: [m for m in group if m != n] for group in mates.values() for n in group}
    moved = keep_apart(list(tiers.values()), rivals, closeness)
    return [number - 1 for number in sorted(moved, key=moved.__getitem__)]


def keep_apart(
    tiers: Sequence[Sequence[int]], rivals: Mapping[int, Sequence[int]], closeness: Closeness
) -> dict[int, int]:
    """A position for each number in `tiers`, with rivals as far apart as a local search gets them.

    Each number starts at the position of the same number, and moves only within its tier. `rivals`
    must list each pair both ways; listing it twice doubles its cost. The result is repeatable.
    """
    tier_of = {item: tier for tier in tiers for item in tier}
    at = {item: item for item in tier_of}
    rng = Random(0)

    def pick(items: Sequence[int]) -> int:
        # Of Random's methods, only random() is promised to repeat on later Pythons.
        return items[int(rng.random() * len(items))]

    def cost(item: int) -> int:
        return sum(closeness(at[item], at[rival]) for rival in rivals.get(item, ()))

    def change(one: int, other: int) -> int:
        before = cost(one) + cost(other)
        at[one], at[other] = at[other], at[one]
        after = cost(one) + cost(other)
        at[one], at[other] = at[other], at[one]
        return after - before

    best, above_best, idle = dict(at), 0, 0
    costs = {item: cost(item) for item in at if len(tier_of[item]) > 1}
    while idle < MOST_IDLE_TRIES and (worst := max(costs.values(), default=0)):
        # Some rivals can never be separated, so half of the tries are kept for the costliest.
        floor = worst // 2 if rng.random() < 0.5 else 0
        item = pick([item for item, paid in costs.items() if paid > floor])
        others = [other for other in tier_of[item] if other != item]
        partners = sorted(others, key=lambda _: rng.random())[:PARTNERS]
        changes = {partner: change(item, partner) for partner in partners}
        partner = min(partners, key=changes.__getitem__)
        idle += 1
        # Exchanges that gain nothing, and a few that lose, lead out of dead ends.
        if changes[partner] <= 0 or rng.random() < WORSE_SWAP_CHANCE:
            at[item], at[partner] = at[partner], at[item]
            above_best += changes[partner]
            touched = {item, partner, *rivals.get(item, ()), *rivals.get(partner, ())}
            costs |= {other: cost(other) for other in touched & costs.keys()}
        if above_best < 0:
            best, above_best, idle = dict(at), 0, 0
    return best
