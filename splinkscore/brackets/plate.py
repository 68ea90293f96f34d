"""Who enters a plate: the second knockout, for those who lose their first match."""

from collections.abc import Mapping, Sequence
from typing import TypeVar

from splinkscore.brackets.states import FixtureKey, FixtureState, Gap, Occupant

PLATE = "plate"

Value = TypeVar("Value")


def without_plate(fixtures: Mapping[FixtureKey, Value]) -> dict[FixtureKey, Value]:
    """Those that decide places. The plate is played for its own prize."""
    return {key: value for key, value in fixtures.items() if key.section != PLATE}


def first_losers(openers: Sequence[FixtureState], onward: FixtureState) -> tuple[Occupant, ...]:
    """Who loses their first match in each of two first-round fixtures, which both lead `onward`.

    A bye or a walkover has no such loser. Its slot is kept for whoever went through, in case they
    lose `onward`.
    """
    unplayed = [state for state in openers if state.kind and not state.contested]
    untried = {seed for state in unplayed for seed in state.seeds if state.finisher(1) == seed}
    late: Occupant = Gap.NOBODY
    if untried and onward.kind is None:
        late = Gap.PENDING
    elif onward.contested and onward.order[1] in untried:
        late = onward.order[1]
    # Only one of the two can lose there.
    return tuple(
        state.finisher(2)
        if state.contested or not state.kind
        else (late if state is unplayed[0] else Gap.NOBODY)
        for state in openers
    )
