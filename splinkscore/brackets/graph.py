"""A stage as a graph of fixtures, and who stands where in it."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import NamedTuple

from splinkscore.brackets.deciding import decide
from splinkscore.brackets.facts import Facts, Played
from splinkscore.brackets.states import WINNER_ADVANCES, Gap, Key, Kind, Occupant, State, Terms

__all__ = [
    "VACANT",
    "Finisher",
    "Gap",
    "Key",
    "Kind",
    "Plan",
    "Played",
    "Source",
    "State",
    "States",
    "work_out",
]

VACANT = 0
"""The seed of a slot that the draw left empty. So is any seed past the field."""


class Finisher(NamedTuple):
    """Whoever takes a place in an earlier fixture: 1 is its winner."""

    fixture: Key
    place: int


Source = int | Finisher
"""What fills a slot: a seed, or a place in another fixture."""

States = Mapping[Key, State]
"""In playing order."""


class Plan(NamedTuple):
    key: Key
    sources: tuple[Source, ...]


def work_out(
    plans: Iterable[Plan], count: int, facts: Facts, terms: Mapping[Key, Terms]
) -> dict[Key, State]:
    """Fill every slot from the facts so far. Plans come after those that feed them.

    A result counts only if it was played by those who now stand in the fixture, so a corrected
    winner undoes exactly what depended on it.
    """
    states: dict[Key, State] = {}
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


def _fill(plan: Plan, count: int, states: States, terms: Terms) -> State:
    occupants: list[Occupant] = []
    vacated = False
    for source in plan.sources:
        if not isinstance(source, Finisher):
            occupants.append(source if VACANT < source <= count else Gap.NOBODY)
            continue
        feeder = states[source.fixture]
        if terms.if_earned and feeder.kind and not _upset(feeder):
            return State((Gap.NOBODY,) * len(plan.sources), Kind.UNNEEDED, terms=terms)
        occupants.append(feeder.finisher(source.place))
        vacated |= occupants[-1] is Gap.NOBODY and feeder.kind not in (None, Kind.BYE)
    return State(tuple(occupants), terms=terms, vacated=vacated)


def _upset(state: State) -> bool:
    return len(state.seeds) == 2 and state.finisher(1) == state.seeds[1]
