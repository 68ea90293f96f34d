"""How long the fixtures that are still open will take."""

from bisect import bisect_right, insort
from collections.abc import Sequence
from typing import NamedTuple

from splinkscore.brackets.graph import Finisher, FixturePlan
from splinkscore.brackets.states import FixtureKey, FixtureState, Gap


class OpenFixture(NamedTuple):
    plan: FixturePlan
    state: FixtureState
    minutes: float
    """What its match still needs."""
    under_way: bool = False


def minutes_to_play(fixtures: Sequence[OpenFixture], tables: int | None) -> float:
    """If each starts as soon as its sides and a table are free. They are given in playing order."""
    free_at = [0.0] * min(tables or len(fixtures), len(fixtures))
    ends: dict[FixtureKey | int, float] = {}  # by fixture, and by seed
    for plan, state, minutes, _under_way in sorted(fixtures, key=lambda f: not f.under_way):
        feeders = [source.fixture for source in plan.sources if isinstance(source, Finisher)]
        open_feeders = sum(key in ends for key in feeders)
        if state.rules.also_fed_by and state.occupants.count(Gap.PENDING) > open_feeders:
            feeders.append(state.rules.also_fed_by)
        needed: list[FixtureKey | int] = [*feeders, *state.playing]
        end = max((ends.get(each, 0) for each in needed), default=0)
        if state.is_contest:
            # The table that has been free the shortest, which leaves the others for earlier starts.
            table = free_at.pop(max(bisect_right(free_at, end) - 1, 0))
            end = max(end, table) + minutes
            insort(free_at, end)
        ends |= dict.fromkeys((plan.key, *state.playing), end)
    return max(ends.values(), default=0)
