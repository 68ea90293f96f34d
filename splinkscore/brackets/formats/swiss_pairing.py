"""Pairing one Swiss round by maximum-weight matching."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import accumulate, combinations

import rustworkx

from splinkscore.brackets.graph import VACANT


def pair(
    seeds: Sequence[int],
    points: Mapping[int, int],
    byes: Mapping[int, int],
    met: Mapping[tuple[int, ...], int],
) -> list[tuple[int, int]]:
    """The leaders' match first. A bye comes last, as a pair with `VACANT`."""
    ranked = sorted(seeds, key=lambda seed: (-points[seed], seed))
    graph = pairing_graph(ranked, points, byes, met)
    matching = rustworkx.max_weight_matching(graph, max_cardinality=True, weight_fn=int)
    ranked.append(VACANT)
    pairs = [(ranked[one], ranked[other]) for one, other in sorted(map(sorted, matching))]
    return sorted(pairs, key=lambda pair: VACANT in pair)


def pairing_graph(
    ranked: Sequence[int],
    points: Mapping[int, int],
    byes: Mapping[int, int],
    met: Mapping[tuple[int, ...], int],
) -> "rustworkx.PyGraph[int | None, int]":
    """A node for each rank, and one more for the bye if the field is odd.

    An edge's weight is `top` less that pairing's costs. Worst first, they are: a rematch, a
    repeated rematch, a gap in points, and not pairing the top half of those on equal points with
    the bottom half. Each outweighs a whole round of those after it.
    """
    size = len(ranked)
    scores = [points[seed] for seed in ranked]
    gap = size**3
    repeat = gap * size * (scores[0] - scores[-1] + 2) ** 2
    rematch = repeat * size * (max(met.values(), default=0) + 1)
    top = 3 * rematch

    graph: rustworkx.PyGraph[int | None, int] = rustworkx.PyGraph()
    graph.add_nodes_from(range(size + size % 2))
    at = {seed: index for index, seed in enumerate(ranked)}
    earlier: list[list[tuple[int, int]]] = [[] for _ in ranked]
    for (one, other), times in met.items():
        if one in at and other in at:
            low, high = sorted((at[one], at[other]))
            earlier[low].append((high, times))

    for low, weights in enumerate(_weights(scores, top, gap)):
        for high, times in earlier[low]:
            weights[high - low - 1] -= rematch + repeat * times
        edges = zip([low] * len(weights), range(low + 1, size), weights, strict=True)
        graph.extend_from_weighted_edge_list(edges)

    if size % 2:
        fewest = min(byes[seed] for seed in ranked)
        for index, seed in enumerate(ranked):
            if byes[seed] == fewest:
                cost = gap * (scores[index] - scores[-1] + 1) ** 2 + (size - index) ** 2
                graph.add_edge(index, size, top - cost)
    return graph


def _weights(scores: Sequence[int], top: int, gap: int) -> Iterator[list[int]]:
    """For each rank, the weight of pairing it with each rank below.

    Rows are cut from shared lists: working out every edge would take longer than the matching.
    """
    sizes = Counter(scores)
    ends = dict(zip(sizes, accumulate(sizes.values()), strict=True))
    across = {
        apart: [top - gap * apart**2 - step**2 for step in range(len(scores))]
        for apart in {high - low for high, low in combinations(sizes, 2)}
    }
    for score, end in ends.items():
        within = [top - (step - sizes[score] // 2) ** 2 for step in range(sizes[score])]
        for rank in range(end - sizes[score], end):
            row = within[1 : end - rank]
            for lower, stop in ends.items():
                if lower < score:
                    row += across[score - lower][len(row) + 1 : stop - rank]
            yield row
