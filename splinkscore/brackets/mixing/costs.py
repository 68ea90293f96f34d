"""How bad a table would be. Each way of pairing is a different set of costs for one search."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from statistics import fmean, pstdev

from splinkscore.brackets.mixing.history import History, Seating, opponents_at, pairs_at
from splinkscore.brackets.mixing.wishes import Wishes

FAULT = 1000.0
"""The cost of a repeated partner. No spread of opponents is worth one."""
WISH = 1000 * FAULT
"""The cost of a wish that is not met."""

Between = dict[int, dict[int, float]]


class Costs:
    """For variety: each earlier meeting of two players costs the same again."""

    partner_again, opponent_again = FAULT, 1.0

    def __init__(self, seeds: Sequence[int], history: History, wishes: Wishes) -> None:
        self.partners = _between(seeds, history.partners, self.partner_again)
        self.opponents = _between(seeds, history.opponents, self.opponent_again)
        self.mates: dict[int, int] = {}
        present = set(seeds)
        for one, other in _both_ways(wishes.together, present):
            self.mates[one], self.partners[one][other] = other, 0
        for one, other in _both_ways(wishes.apart, present):
            self.partners[one][other], self.opponents[one][other] = 4 * WISH, 2 * WISH

    def start(self, seeds: Sequence[int]) -> list[int] | None:
        """The seats for the search to begin with, if a shuffle will not do."""
        return None

    def of_pair(self, one: int, other: int) -> float:
        parted = (self.mates.get(one, other) != other) + (self.mates.get(other, one) != one)
        return self.partners[one].get(other, 0) + WISH * parted

    def of_table(self, table: Sequence[int]) -> float:
        a, b, c, d = table[:4]
        first, second = self.opponents[a], self.opponents[b]
        cost = self.of_pair(a, b) + self.of_pair(c, d)
        cost += first.get(c, 0) + first.get(d, 0) + second.get(c, 0) + second.get(d, 0)
        if len(table) > 4:
            e, f = table[4:]
            cost += self.of_pair(e, f)
            cost += sum(self.opponents[one].get(other, 0) for one in (e, f) for other in table[:4])
        return cost

    def faults(self, seating: Seating) -> int:
        """Unmet wishes and, for variety, repeated partners: what is worth moving people for."""
        return int(sum(map(self.of_table, seating)) // FAULT)


class BalancedCosts(Costs):
    """Every pair should be of average strength, and the pairs at a table of the same.

    Strengths are in standard deviations. A new partner is worth a pair that is about one off.
    """

    partner_again, opponent_again = 6.0, 0.25
    UNEVEN_PAIR, UNEVEN_TABLE = 4.0, 8.0

    def __init__(self, seeds: Sequence[int], history: History, wishes: Wishes) -> None:
        super().__init__(seeds, history, wishes)
        known = {seed: wishes.strengths[seed] for seed in seeds if seed in wishes.strengths}
        mean, spread = fmean(known.values()), pstdev(known.values())
        self.strengths = {seed: (known.get(seed, mean) - mean) / spread for seed in seeds}

    def start(self, seeds: Sequence[int]) -> list[int]:
        return _folded(sorted(seeds, key=self.strengths.__getitem__))

    def of_table(self, table: Sequence[int]) -> float:
        sides = [self.strengths[one] + self.strengths[other] for one, other in pairs_at(table)]
        uneven = self.UNEVEN_PAIR * sum(side * side for side in sides)
        uneven += self.UNEVEN_TABLE * (max(sides) - min(sides)) ** 2
        return super().of_table(table) + uneven


class LadderCosts(Costs):
    """Each table takes the next few by rank. Only a wish moves anyone, and as little as it can."""

    partner_again = opponent_again = 0

    def __init__(self, seeds: Sequence[int], wishes: Wishes, sizes: Sequence[int]) -> None:
        """`seeds` are those who play, best first."""
        super().__init__(seeds, History(), wishes)
        self.seats: list[int] = []
        self.table_of: dict[int, int] = {}
        for number, size in enumerate(sizes):
            table = _folded(seeds[len(self.seats) : len(self.seats) + size])
            self.seats += table
            self.table_of |= dict.fromkeys(table, number)
        self.side_of = {seed: at // 2 for at, seed in enumerate(self.seats)}

    def start(self, seeds: Sequence[int]) -> list[int]:
        return list(self.seats)

    def of_table(self, table: Sequence[int]) -> float:
        moved = sum(abs(self.side_of[a] - self.side_of[b]) for a, b in pairs_at(table))
        moved += sum(abs(self.table_of[a] - self.table_of[b]) for a, b in opponents_at(table))
        return super().of_table(table) + moved


def _folded(ranked: Sequence[int]) -> list[int]:
    """The first with the last, the second with the last but one, and so on."""
    return [seed for at in range(len(ranked) // 2) for seed in (ranked[at], ranked[-1 - at])]


def _between(seeds: Sequence[int], times: Mapping[int, Mapping[int, int]], each: float) -> Between:
    costs: Between = defaultdict(dict)
    for seed in seeds:
        costs[seed] = {other: each * count for other, count in times[seed].items()}
    return costs


def _both_ways(pairs: Sequence[tuple[int, int]], present: set[int]) -> list[tuple[int, int]]:
    here = [pair for pair in pairs if present.issuperset(pair)]
    return here + [(other, one) for one, other in here]
