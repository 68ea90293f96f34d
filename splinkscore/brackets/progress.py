"""From a stage's draw and what has happened in it, to its fixtures, standings and places."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from splinkscore.brackets.early_finish import close_open_fixtures, places_so_far
from splinkscore.brackets.facts import StageFacts
from splinkscore.brackets.formats.base import Format
from splinkscore.brackets.graph import FixturePlan, FixtureStates, fixture_states
from splinkscore.brackets.plate import without_plate
from splinkscore.brackets.standings import Standing
from splinkscore.brackets.states import FixtureKey, FixtureState
from splinkscore.options import Options


@dataclass(frozen=True)
class Draw:
    """A stage's fixtures so far. With no plans, `compute_progress` makes the first draw."""

    format: Format[Any]
    count: int
    """How many entrants there are."""
    settings: Options
    plans: Sequence[FixturePlan] = ()

    def states(self, facts: StageFacts) -> dict[FixtureKey, FixtureState]:
        states = fixture_states(self.plans, self.count, facts, self.format.rules(self.plans))
        if facts.finished_early:
            return close_open_fixtures(states, facts, by_round=self.format.by_round)
        return states


@dataclass(frozen=True)
class Progress:
    draw: Draw
    """With `added` in it."""
    added: Sequence[FixturePlan]
    """Fixtures drawn just now, to be stored."""
    states: FixtureStates
    standings: Sequence[Standing]
    places: Mapping[int, int]
    """The place of each seed whose place is decided."""
    over: bool


def compute_progress(draw: Draw, facts: StageFacts) -> Progress:
    """The state of every fixture. The next round is drawn too, if it is due."""
    format_, count, settings = draw.format, draw.count, draw.settings
    if count < 2:
        # Withdrawals can leave a later stage with nobody to play against.
        return Progress(draw, (), {}, (), dict.fromkeys(range(1, count + 1), 1), True)
    stored = len(draw.plans)
    if not stored and not format_.mixes:  # a mixer's first round goes by the facts too
        draw = replace(draw, plans=format_.draw(count, settings))
    states = draw.states(facts)
    while (over := all(state.kind for state in states.values())) and (
        not facts.finished_early and (due := format_.next_round(count, settings, states, facts))
    ):
        draw = replace(draw, plans=[*draw.plans, *due])
        states = draw.states(facts)
    standings = format_.standings(count, settings, states, facts)
    places = exit_places(count, states) | {row.seed: row.place for row in standings if over}
    if not states:  # a mixer that lost its players before any match
        places = {}
    if facts.finished_early and not format_.has_standings:
        places = places_so_far(draw.plans, states, places)
    return Progress(draw, draw.plans[stored:], states, standings, places, over)


def exit_places(count: int, states: FixtureStates) -> dict[int, int]:
    """In a format without standings, the place of each seed that has nothing left to play for."""
    last = {seed: state for state in without_plate(states).values() for seed in state.seeds}
    return {s: place for s, state in last.items() if (place := state.exit_place(s, count))}
