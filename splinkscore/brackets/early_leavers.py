"""Who left a round robin so early that their results would favour some and harm others."""

from collections import defaultdict

from splinkscore.brackets.facts import StageFacts
from splinkscore.brackets.graph import FixtureStates
from splinkscore.brackets.states import FixtureState


def early_leavers(states: FixtureStates, facts: StageFacts) -> set[int]:
    """Those who withdrew having played under half of their matches."""
    theirs: dict[int, list[FixtureState]] = defaultdict(list)
    for state in states.values() if facts.withdrawn else ():
        for seed in state.seeds:
            if seed in facts.withdrawn and state.is_contest:
                theirs[seed].append(state)
    return {
        seed
        for seed, fixtures in theirs.items()
        # Whoever saw the stage out, and withdrew from a later one, changes nothing here.
        if seed in fixtures[-1].absent
        and 2 * sum(state.contested for state in fixtures) < len(fixtures)
    }
