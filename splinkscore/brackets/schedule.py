"""How long a draw takes to play."""

from collections import Counter
from collections.abc import Sequence

from splinkscore.brackets.graph import Finisher, FixturePlan, FixtureStates, Source
from splinkscore.brackets.states import Gap


def schedule_length(plans: Sequence[FixturePlan], states: FixtureStates, tables: int) -> int:
    """In match lengths, if each match starts as soon as its sides and a table are free."""
    free: dict[Source, int] = {}
    taken: Counter[int] = Counter()
    first_open = 0
    for key, sources in plans:
        turn = max(free.get(source, 0) for source in sources)
        if (onward := states[key].rules.also_fed_by) and _after_a_bye(sources, states):
            turn = max(turn, free[Finisher(onward, 2)])
        is_bye = states[key].finisher(2) is Gap.NOBODY
        if not is_bye:
            while taken[first_open] >= tables:
                first_open += 1
            turn = max(turn, first_open)
            while taken[turn] >= tables:
                turn += 1
            taken[turn] += 1
            turn += 1
            free |= dict.fromkeys(sources, turn)
        free |= {Finisher(key, place): turn for place in range(1, len(sources) + 1)}
    return max(free.values())


def _after_a_bye(sources: Sequence[Source], states: FixtureStates) -> bool:
    return any(isinstance(s, Finisher) and not states[s.fixture].is_contest for s in sources)
