"""Finding a cheap seating, by simulated annealing on swaps of players and of pairs."""

from collections.abc import Mapping, Sequence
from itertools import combinations
from math import log
from random import Random

import rustworkx

from splinkscore.brackets.mixing.costs import FAULT, Costs
from splinkscore.brackets.mixing.history import Table

STEPS_A_PLAYER, MOST_STEPS = 200, 20_000
WARMTH = 0.6
"""At first a swap that costs this much more is taken about one time in three. At the end, never."""
MOST_MATCHED = 64
"""Among more players than this, new partners are so plentiful that swaps find them."""

Turns = Mapping[int, tuple[int, ...]]
"""Someone may change places with a player who sits out only if their values are equal."""


def best_tables(
    playing: Sequence[int],
    bench: Sequence[int],
    sizes: Sequence[int],
    costs: Costs,
    turns: Turns,
    random: Random,
) -> list[Table]:
    """Tables of these sizes. `bench` are those who would sit out."""
    seats = costs.start(playing) or random.sample(playing, len(playing))
    tables = _anneal(seats, bench, sizes, costs, turns, random)
    # Late in a night there may be just one way left to pair everyone, which swaps can miss.
    if len(playing) <= MOST_MATCHED and costs.faults(tables):
        everyone = [*playing, *bench]
        seats = _matched(playing, bench, costs, turns)
        others = [seed for seed in everyone if seed not in seats]
        again = _anneal(seats, others, sizes, costs, turns, random)
        tables = min(tables, again, key=lambda found: sum(map(costs.of_table, found)))
    return tables


def _anneal(
    seats: Sequence[int],
    bench: Sequence[int],
    sizes: Sequence[int],
    costs: Costs,
    turns: Turns,
    random: Random,
) -> list[Table]:
    rest = iter(seats)
    groups = [[next(rest) for _seat in range(size)] for size in sizes] + [list(bench)]
    spots = [(at, seat) for at, group in enumerate(groups) for seat in range(len(group))]
    price, tables, chance = costs.of_table, len(sizes), random.random
    prices = [*map(price, groups[:tables]), 0]
    total = least = sum(prices)
    best = list(map(tuple, groups[:tables]))
    steps = min(STEPS_A_PLAYER * len(seats), MOST_STEPS) if len(spots) > 4 else 30
    for step in range(steps):
        if least <= 0:
            break
        # A few tries, so that the steps go to the tables that need them.
        for _try in range(4):
            here, seat = spots[int(chance() * len(seats))]
            if prices[here]:
                break
        there, other = spots[int(chance() * len(spots))]
        one, two = groups[here], groups[there]
        with_partners = here != there and chance() < 0.25 and other ^ 1 < len(two)
        swaps = [(seat, other), (seat ^ 1, other ^ 1)][: 1 + with_partners]
        if there == tables and any(turns[one[a]] != turns[two[b]] for a, b in swaps):
            continue
        _swap(one, two, swaps)
        new = {at: price(groups[at]) for at in {here, there} if at < tables}
        more = sum(cost - prices[at] for at, cost in new.items())
        if more > WARMTH * (step / steps - 1) * log(1 - chance()):
            _swap(one, two, swaps)
            continue
        total += more
        for at, cost in new.items():
            prices[at] = cost
        if total < least:
            least, best = total, list(map(tuple, groups[:tables]))
    return best


def _swap(one: list[int], two: list[int], seats: Sequence[tuple[int, int]]) -> None:
    for a, b in seats:
        one[a], two[b] = two[b], one[a]


def _matched(playing: Sequence[int], bench: Sequence[int], costs: Costs, turns: Turns) -> list[int]:
    """The cheapest pairs, exactly. A place on the bench is matched to someone whose turn it is."""
    everyone = [*playing, *bench]
    graph: rustworkx.PyGraph[int | None, int] = rustworkx.PyGraph()
    graph.add_nodes_from(everyone)
    pairs = combinations(range(len(everyone)), 2)
    edges = [(a, b, round(costs.of_pair(everyone[a], everyone[b]))) for a, b in pairs]
    for sitter in bench:
        place = graph.add_node(None)
        edges += [(at, place, 0) for at, s in enumerate(everyone) if turns[s] == turns[sitter]]
    top = max(cost for _a, _b, cost in edges) + int(FAULT)
    graph.add_edges_from([(a, b, top - cost) for a, b, cost in edges])
    matching = rustworkx.max_weight_matching(graph, max_cardinality=True, weight_fn=int)
    found = sorted(sorted(pair) for pair in matching if max(pair) < len(everyone))
    return [everyone[at] for pair in found for at in pair]
