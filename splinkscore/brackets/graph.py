"""A stage as a graph of fixtures, and who stands where in it."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import NamedTuple

from splinkscore.brackets.facts import StageFacts
from splinkscore.brackets.fixture_results import decide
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
"""The seed of a slot that the draw left empty. So is any seed past the field."""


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


def work_out(
    plans: Iterable[FixturePlan],
    count: int,
    facts: StageFacts,
    terms: Mapping[FixtureKey, FixtureRules],
) -> dict[FixtureKey, FixtureState]:
    """Fill every slot from the facts so far. Plans come after those that feed them.

    A result counts only if it was played by those who now stand in the fixture, so a corrected
    winner undoes exactly what depended on it.
    """
    states: dict[FixtureKey, FixtureState] = {}
    engaged: set[int] = set()
    for plan in plans:
        state = _fill(plan, count, states, terms.get(plan.key, WINNER_ADVANCES))
        if state.kind is None:
            state = decide(plan.key, state, facts)
        if state.kind is None:
            if not engaged.isdisjoint(state.playing):
                state = replace(state, waits=True)
            engaged.update(state.playing)
        states[plan.key] = state
    return states


def _fill(
    plan: FixturePlan, count: int, states: FixtureStates, terms: FixtureRules
) -> FixtureState:
    occupants: list[Occupant] = []
    vacated = False
    for source in plan.sources:
        if not isinstance(source, Finisher):
            occupants.append(source if VACANT < source <= count else Gap.NOBODY)
            continue
        feeder = states[source.fixture]
        if terms.if_earned and feeder.kind and not _upset(feeder):
            return FixtureState((Gap.NOBODY,) * len(plan.sources), ResultKind.UNNEEDED, terms=terms)
        occupants.append(feeder.finisher(source.place))
        vacated |= occupants[-1] is Gap.NOBODY and feeder.kind not in (None, ResultKind.BYE)
    return FixtureState(tuple(occupants), terms=terms, vacated=vacated)


def _upset(state: FixtureState) -> bool:
    return len(state.seeds) == 2 and state.finisher(1) == state.seeds[1]
