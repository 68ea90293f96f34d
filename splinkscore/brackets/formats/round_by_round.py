"""What the formats that are drawn a round at a time have in common."""

from abc import abstractmethod
from collections import Counter
from collections.abc import Iterator, Sequence

from splinkscore.brackets.facts import StageFacts
from splinkscore.brackets.formats.base import MAIN, Format, Settings
from splinkscore.brackets.formats.shared_tables import short_tables
from splinkscore.brackets.graph import VACANT, FixturePlan, FixtureStates, Plans, rounds_drawn
from splinkscore.brackets.records import build_records
from splinkscore.brackets.seeding import tables_for
from splinkscore.brackets.standings import Standing, rank
from splinkscore.brackets.states import FixtureKey

MOST_ROUNDS = Format.most_rounds
USUAL_ROUNDS = 5
"""What an estimate assumes of a stage that runs until it is finished."""


class ByRound(Format[Settings]):
    has_standings = True
    by_round = True

    def rounds(self, count: int, settings: Settings) -> int | None:
        """None if it runs until it is finished."""
        planned: int | None = settings["rounds"]
        return planned

    @abstractmethod
    def seat_round(
        self, seeds: Sequence[int], settings: Settings, states: FixtureStates
    ) -> Sequence[Sequence[int]]:
        """The sides of each fixture in the round that follows `states`."""

    def draw(self, count: int, settings: Settings) -> list[FixturePlan]:
        return self.next_round(count, settings, {}, StageFacts())

    def next_round(
        self, count: int, settings: Settings, states: FixtureStates, facts: StageFacts
    ) -> list[FixturePlan]:
        number = rounds_drawn(states) + 1
        seeds = [seed for seed in range(1, count + 1) if seed not in facts.withdrawn]
        if number > (self.rounds(count, settings) or MOST_ROUNDS) or len(seeds) < 2:
            return []
        willing = [seed for seed in seeds if number not in facts.wishes.rests.get(seed, ())]
        seeds = willing if len(willing) >= 2 else seeds
        fixtures = enumerate(self.seat_round(seeds, settings, states), 1)
        return [FixturePlan(FixtureKey(MAIN, number, at), tuple(sides)) for at, sides in fixtures]

    def standings(
        self, count: int, settings: Settings, states: FixtureStates, facts: StageFacts
    ) -> list[Standing]:
        seeds = range(1, count + 1)
        records = build_records(seeds, states, facts, sides=self.sides(settings), byes_score=True)
        drawn, seated = rounds_drawn(states), Counter(s for st in states.values() for s in st.seeds)
        for seed, record in records.items():
            record.absences += drawn - seated[seed]  # the rounds that it was not drawn in
        tiebreaks, revised = self.tiebreaks(settings), settings.get("revised_rules", False)
        return rank(
            {MAIN: seeds}, records, tiebreaks, facts, revised=revised, by_attendance=revised
        )

    def vacancies(
        self, count: int, settings: Settings, plans: Plans, states: FixtureStates
    ) -> Iterator[Plans]:
        current = rounds_drawn(states)
        yield from short_tables(count + 1, self.sides(settings), current, plans)
        if settings.get("revised_rules"):
            yield from _with_another_latecomer(count, plans, states)
        if current < (self.rounds(count, settings) or MOST_ROUNDS):
            yield plans

    def length(self, count: int, settings: Settings, tables: int) -> int:
        matches = sum(VACANT not in plan.sources for plan in self.draw(count, settings))
        return (self.rounds(count, settings) or USUAL_ROUNDS) * tables_for(matches, tables)


def _with_another_latecomer(count: int, plans: Plans, states: FixtureStates) -> Iterator[Plans]:
    """Add a fixture to this round, for the new seed and one who is waiting for their first."""
    seated = {seed for state in states.values() for seed in state.seeds}
    last = max(states)
    for seed in range(1, count + 1):
        if seed not in seated:
            key = last._replace(position=last.position + 1)
            yield [*plans, FixturePlan(key, (seed, count + 1))]
