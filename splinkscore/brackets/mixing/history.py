"""Who has partnered whom, who has faced whom, and who has sat out."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations, product

Table = tuple[int, ...]
Seating = Sequence[Table]


def pairs_at(table: Sequence[int]) -> list[tuple[int, int]]:
    return list(zip(table[::2], table[1::2], strict=True))


def opponents_at(table: Sequence[int]) -> Iterator[tuple[int, int]]:
    for side, other in combinations(pairs_at(table), 2):
        yield from product(side, other)


def line_up(table: Sequence[int]) -> frozenset[frozenset[int]]:
    """Equal for tables that differ only in the order of their seats."""
    return frozenset(map(frozenset, pairs_at(table)))


class History:
    def __init__(self, seatings: Iterable[Seating] = ()) -> None:
        self.seatings: list[Seating] = []
        self.partners: dict[int, Counter[int]] = defaultdict(Counter)
        self.opponents: dict[int, Counter[int]] = defaultdict(Counter)
        self.played: Counter[int] = Counter()
        self.last_played: dict[int, int] = {}
        for seating in seatings:
            self.add(seating)

    def add(self, seating: Seating) -> None:
        self.seatings.append(seating)
        for table in seating:
            self.played.update(table)
            self.last_played |= dict.fromkeys(table, len(self.seatings))
            for times, pairs in (self.partners, pairs_at), (self.opponents, opponents_at):
                for one, other in pairs(table):
                    times[one][other] += 1
                    times[other][one] += 1

    def played_last_time(self, seed: int) -> bool:
        return self.last_played.get(seed, 0) == len(self.seatings)

    def turn_to_sit_out(self, seed: int) -> tuple[bool, int]:
        """The highest sit out next: of those who played last time, whoever has played most."""
        return self.played_last_time(seed), self.played[seed]
