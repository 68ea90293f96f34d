"""A stage's fixtures, how each is filled from earlier ones, and who is in each now."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from splinkscore.brackets.facts import StageFacts
from splinkscore.brackets.fixture_results import decide
from splinkscore.brackets.plate import first_losers
from splinkscore.brackets.states import (
    WINNER_ADVANCES,
    FixtureKey,
    FixtureRules,
    FixtureState,
    Gap,
    Occupant,
    ResultKind,
)

VACANT = 0
"""The seed of a slot that the draw left empty. A seed above the entrant count is empty too."""


class Finisher(NamedTuple):
    """Whoever takes a place in an earlier fixture: 1 is its winner."""

    fixture: FixtureKey
    place: int


Source = int | Finisher
"""What fills a slot: a seed, or a place in another fixture."""

FixtureStates = Mapping[FixtureKey, FixtureState]
"""In playing order."""


class FixturePlan(NamedTuple):
    key: FixtureKey
    sources: tuple[Source, ...]


Plans = Sequence[FixturePlan]


def fixture_states(
    plans: Iterable[FixturePlan],
    count: int,
    facts: StageFacts,
    rules: Mapping[FixtureKey, FixtureRules],
    known: FixtureStates | None = None,
) -> dict[FixtureKey, FixtureState]:
    """Each fixture's sides and result so far. A plan must come after those that fill its slots.

    A result counts only if it was played by the sides that are now in the fixture, so a corrected
    winner undoes exactly the results that depended on it.

    `known` states are taken as they are, so part of a stage can be worked out from its neighbours.
    """
    states: dict[FixtureKey, FixtureState] = {}
    engaged: set[int] = set()
    for plan in plans:
        if known and plan.key in known:
            state = known[plan.key]
        else:
            state = _fill(plan, count, states, rules.get(plan.key, WINNER_ADVANCES))
            if state.kind is None:
                state = decide(plan.key, state, facts)
        if state.kind is None:
            if not engaged.isdisjoint(state.playing):
                state = replace(state, waits=True)
            engaged.update(state.playing)
        states[plan.key] = state
    return states


def _fill(
    plan: FixturePlan, count: int, states: FixtureStates, rules: FixtureRules
) -> FixtureState:
    if rules.also_fed_by:
        openers = [states[s.fixture] for s in plan.sources if isinstance(s, Finisher)]
        return FixtureState(first_losers(openers, states[rules.also_fed_by]), rules=rules)
    occupants: list[Occupant] = []
    vacated = False
    for source in plan.sources:
        if not isinstance(source, Finisher):
            occupants.append(source if VACANT < source <= count else Gap.NOBODY)
            continue
        feeder = states[source.fixture]
        if rules.if_earned and feeder.kind and not _second_side_won(feeder):
            return FixtureState((Gap.NOBODY,) * len(plan.sources), ResultKind.UNNEEDED, rules=rules)
        occupants.append(feeder.finisher(source.place))
        vacated |= occupants[-1] is Gap.NOBODY and feeder.kind not in (None, ResultKind.BYE)
    return FixtureState(tuple(occupants), rules=rules, vacated=vacated)


def _second_side_won(state: FixtureState) -> bool:
    return len(state.seeds) == 2 and state.finisher(1) == state.seeds[1]


def exchange(plans: Sequence[FixturePlan], one: int, other: int) -> list[FixturePlan]:
    swapped: dict[Source, Source] = {one: other, other: one}
    return [FixturePlan(key, tuple(swapped.get(s, s) for s in sources)) for key, sources in plans]


def rounds_drawn(states: FixtureStates) -> int:
    return max((key.round for key in states), default=0)
