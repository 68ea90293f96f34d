"""Ending a stage on the results so far: what becomes of its open fixtures, and the places."""

from dataclasses import replace

from splinkscore.brackets.facts import StageFacts
from splinkscore.brackets.fixture_results import decide
from splinkscore.brackets.graph import Finisher, FixtureStates, Plans, rounds_drawn
from splinkscore.brackets.plate import without_plate
from splinkscore.brackets.seeding import shared_places
from splinkscore.brackets.states import FixtureKey, FixtureState, ResultKind


def close_open_fixtures(
    states: FixtureStates, facts: StageFacts, *, by_round: bool
) -> dict[FixtureKey, FixtureState]:
    """Nobody moves on from a fixture that is closed here."""
    last = rounds_drawn(states)
    latest = [state for key, state in states.items() if by_round and key.round == last]
    # A bye or a walkover would be a free point in a round that nobody else got to play.
    unplayed = not all(s.kind for s in latest) and not any(s.contested or s.level for s in latest)
    return {
        key: _closed(key, state, facts)
        if not state.kind or (unplayed and key.round == last)
        else state
        for key, state in states.items()
    }


def _closed(key: FixtureKey, state: FixtureState, facts: StageFacts) -> FixtureState:
    if state.level:
        nobody_advances = replace(state, rules=state.rules._replace(cut=0))
        return replace(decide(key, nobody_advances, facts), rules=state.rules, waits=False)
    kind = ResultKind.UNNEEDED if state.rules.if_earned and not state.seeds else ResultKind.UNPLAYED
    return replace(state, kind=kind, order=(), places=(), waits=False)


def places_so_far(plans: Plans, states: FixtureStates, decided: dict[int, int]) -> dict[int, int]:
    """In a format without standings, those who could still have reached the same place share it.

    `decided` has the places of those who are out. They move down to make room.
    """
    last = {seed: key for key, state in without_plate(states).items() for seed in state.seeds}
    leads_to = {s: key for key, sources in without_plate(dict(plans)).items() for s in sources}

    def best(key: FixtureKey, place: int) -> int:
        if onward := leads_to.get(Finisher(key, place)):
            return best(onward, 1)
        return states[key].rules.exit_places[place - 1]

    still_in = {}
    for seed, key in last.items():
        state = states[key]
        if state.kind is ResultKind.UNPLAYED or state.level:
            gone = seed in state.absent
            still_in[seed] = (
                state.rules.exit_places[-1] if gone else best(key, state.place_of(seed) or 1)
            )
    if not still_in:
        return decided
    return shared_places({seed: (place,) for seed, place in (decided | still_in).items()})
