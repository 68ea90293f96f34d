"""What the formats that knock entrants out have in common."""

from collections.abc import Iterator, Sequence

from splinkscore.brackets.formats.base import MAIN, DrawLayout, Format, Settings
from splinkscore.brackets.graph import Finisher, FixturePlan, FixtureStates, Plans, Source, exchange
from splinkscore.brackets.rematches import Closeness
from splinkscore.brackets.seeding import bracket_depth, bracket_size, seed_order
from splinkscore.brackets.states import FixtureKey


def pair_off(section: str, number: int, sources: Sequence[Source]) -> list[FixturePlan]:
    pairs = zip(sources[::2], sources[1::2], strict=True)
    return [FixturePlan(FixtureKey(section, number, at), pair) for at, pair in enumerate(pairs, 1)]


def finishers(plans: Plans, place: int) -> list[Finisher]:
    return [Finisher(plan.key, place) for plan in plans]


def knockout_rounds(count: int) -> list[list[FixturePlan]]:
    rounds = [pair_off(MAIN, 1, seed_order(bracket_size(count)))]
    for number in range(2, bracket_depth(count) + 1):
        rounds.append(pair_off(MAIN, number, finishers(rounds[-1], 1)))
    return rounds


class Knockout(Format[Settings]):
    layout = DrawLayout.TREE

    def vacancies(
        self, count: int, settings: Settings, plans: Plans, states: FixtureStates
    ) -> Iterator[Plans]:
        # In this order, the best seeds are the last to lose their byes.
        for vacant in range(count + 1, bracket_size(count) + 1):
            yield exchange(plans, vacant, count + 1)

    def closeness(self, count: int, settings: Settings) -> Closeness:
        line = {seed: at for at, seed in enumerate(seed_order(bracket_size(count)))}
        last = bracket_depth(count)
        # One meeting outweighs any number of them a round later; the final costs nothing.
        weights = [(count * count) ** (last - number) - 1 for number in range(last + 1)]
        return lambda one, other: weights[(line[one] ^ line[other]).bit_length()]
