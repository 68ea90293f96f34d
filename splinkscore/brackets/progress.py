"""The one way to drive a stage of any format: from its draw and facts to how it stands."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from splinkscore.brackets.facts import StageFacts
from splinkscore.brackets.format import Format
from splinkscore.brackets.graph import FixturePlan, FixtureStates, work_out
from splinkscore.brackets.records import rematches
from splinkscore.brackets.settings import Settings
from splinkscore.brackets.standings import Standing
from splinkscore.brackets.states import FixtureKey, FixtureState


@dataclass(frozen=True)
class Draw:
    """A stage's fixtures so far. With no plans, `follow` makes the first draw."""

    format: Format
    count: int
    settings: Settings
    plans: Sequence[FixturePlan] = ()

    def states(self, facts: StageFacts) -> dict[FixtureKey, FixtureState]:
        return work_out(self.plans, self.count, facts, self.format.terms(self.plans))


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
    rematches: frozenset[FixtureKey]
    """To be labelled. Empty in formats whose draw is fixed from the start."""
    over: bool


def follow(draw: Draw, facts: StageFacts) -> Progress:
    """Work out who stands where, and draw whatever has become due."""
    format_, count, settings = draw.format, draw.count, draw.settings
    if count < 2:
        # Withdrawals can leave a later stage with nobody to play against.
        return Progress(draw, (), {}, (), dict.fromkeys(range(1, count + 1), 1), frozenset(), True)
    stored = len(draw.plans)
    if not stored:
        draw = replace(draw, plans=format_.draw(count, settings))
    states = draw.states(facts)
    while (over := all(state.kind for state in states.values())) and (
        due := format_.next_round(count, settings, states, facts)
    ):
        draw = replace(draw, plans=[*draw.plans, *due])
        states = draw.states(facts)
    standings = format_.standings(count, settings, states, facts)
    places = format_.places(count, states) | {row.seed: row.place for row in standings if over}
    again = rematches(states) if format_.by_round else frozenset()
    return Progress(draw, draw.plans[stored:], states, standings, places, again, over)
