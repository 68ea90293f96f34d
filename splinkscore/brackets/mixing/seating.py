"""Seating one round of a mixer: who sits out, and then who sits where."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from random import Random

from splinkscore.brackets.mixing import whist
from splinkscore.brackets.mixing.costs import BalancedCosts, Costs, LadderCosts
from splinkscore.brackets.mixing.history import History, Seating
from splinkscore.brackets.mixing.search import Turns, best_tables
from splinkscore.brackets.mixing.wishes import Wishes

VARIETY, BALANCED, LADDER = "variety", "balanced", "ladder"


def table_sizes(players: int, *, large_tables: bool) -> list[int]:
    """Tables of four. With `large_tables`, the last takes a pair that would have sat out."""
    sizes = [4] * (players // 4)
    if sizes and large_tables and players % 4 > 1:
        sizes[-1] = 6
    return sizes


@dataclass(frozen=True)
class Seater:
    """The same night always gets the same seating, so it can be shown before it is called."""

    history: History
    wishes: Wishes = field(default_factory=Wishes)
    pairing: str = VARIETY
    large_tables: bool = False
    rounds: int | None = None

    def seat(self, seeds: Sequence[int], seated: Collection[int] = ()) -> Seating:
        """For a ladder, `seeds` are best first. Of equals, the `seated` are the last to sit out."""
        sizes = table_sizes(len(seeds), large_tables=self.large_tables)
        if not sizes:
            return []
        costs = self.costs(seeds)
        for_variety = self.pairing != LADDER and not isinstance(costs, BalancedCosts)
        if for_variety and (perfect := self._on_schedule(seeds)):
            return perfect
        random = Random(f"{len(self.history.seatings)} {sorted(seeds)}")
        turns = {seed: (*self.history.turn_to_sit_out(seed), seed not in seated) for seed in seeds}
        queue = self._queue(turns, costs, random)
        playing, bench = queue[: sum(sizes)], queue[sum(sizes) :]
        if self.pairing == LADDER:
            playing, bench = [seed for seed in seeds if seed not in bench], []
            costs = LadderCosts(playing, self.wishes, sizes)
        tables = best_tables(playing, bench, sizes, costs, turns, random)
        if self.pairing == LADDER:
            tables.sort(key=lambda table: min(map(playing.index, table)))
        return tables

    def costs(self, seeds: Sequence[int]) -> Costs:
        """A ladder's are only those of the wishes, since its tables depend on who sits out."""
        if self.pairing == LADDER:
            return Costs(seeds, History(), self.wishes)
        strengths = {self.wishes.strengths.get(seed) for seed in seeds} - {None}
        uneven = self.pairing == BALANCED and len(strengths) > 1
        return (BalancedCosts if uneven else Costs)(seeds, self.history, self.wishes)

    def _queue(self, turns: Turns, costs: Costs, random: Random) -> list[int]:
        """Those who sit out come last. Two who are kept together draw the same lot."""
        lots = {seed: random.random() for seed in sorted(turns)}
        lots |= {seed: min(lots[seed], lots[mate]) for seed, mate in costs.mates.items()}
        return sorted(turns, key=lambda seed: (turns[seed], lots[seed]))

    def _on_schedule(self, seeds: Sequence[int]) -> Seating | None:
        # In a shorter night, the search finds more new opponents than the schedule's start has.
        if self.rounds and self.rounds < 0.75 * whist.full_night(len(seeds)):
            return None
        wished = (*self.wishes.together, *self.wishes.apart)
        if any(set(pair) <= set(seeds) for pair in wished):
            return None
        return whist.next_on_schedule(seeds, self.history)
