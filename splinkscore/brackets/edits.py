"""An organiser's changes to a draw. None may change the sides of a match that has begun."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from splinkscore.brackets.facts import StageFacts
from splinkscore.brackets.graph import FixtureStates, exchange, rounds_drawn
from splinkscore.brackets.progress import Draw
from splinkscore.brackets.states import FixtureKey, FixtureState, Gap, ResultKind
from splinkscore.errors import InvalidInput
from splinkscore.i18n import gettext as _


class LateEntry(NamedTuple):
    """One way to take in a latecomer, whose seed is `draw.count`."""

    draw: Draw
    missed: frozenset[FixtureKey]
    """Their fixtures that it is too late to play. These are recorded as no-shows."""


def late_entries(draw: Draw, facts: StageFacts) -> Iterator[LateEntry]:
    """Every place for a latecomer that moves nobody, best first."""
    states = draw.states(facts)
    is_over = all(state.kind for state in states.values())
    for plans in draw.format.vacancies(draw.count, draw.settings, draw.plans, states):
        larger = replace(draw, count=draw.count + 1, plans=plans)
        after = larger.states(facts)
        theirs = [k for k, state in after.items() if larger.count in state.seeds]
        if (is_over and theirs) or _changes_begun_match(states, after, facts):
            continue
        if draw.format.by_round and any(after[k].absent for k in theirs if k not in states):
            continue  # the latecomer whom they would have played has left again
        missed = frozenset(k for k in theirs if _too_late(k, after, facts))
        trial = _with_no_shows(facts, larger.count, missed)
        if missed and _changes_begun_match(states, larger.states(trial), facts):
            continue
        if len(missed) < len(theirs) or not theirs:
            yield LateEntry(larger, missed)


def best_late_entry(draw: Draw, facts: StageFacts) -> LateEntry:
    """The best of `late_entries`."""
    if entry := next(late_entries(draw, facts), None):
        return entry
    raise InvalidInput(_("No bye or short table is left that a late entrant could take."))


def swap(draw: Draw, facts: StageFacts, one: int, other: int) -> Draw:
    """Exchange two entrants: in the latest round if the format draws by round, else throughout."""
    states = draw.states(facts)
    first = rounds_drawn(states) if draw.format.by_round else 1
    fixed = [plan for plan in draw.plans if plan.key.round < first]
    open_ = [plan for plan in draw.plans if plan.key.round >= first]
    drawn = {seed for plan in open_ for seed in states[plan.key].seeds}
    if draw.format.mixes and {one, other} & drawn:  # the other may be sitting out
        drawn.update(seed for seed in range(1, draw.count + 1) if seed not in facts.withdrawn)
    if one == other or not {one, other} <= drawn:
        raise InvalidInput(_("Choose two different entrants who are in this draw."))
    swapped = replace(draw, plans=[*fixed, *exchange(open_, one, other)])
    if _changes_begun_match(states, swapped.states(facts), facts):
        raise InvalidInput(_("That swap would change a match that has begun."))
    return swapped


def take_back_round(draw: Draw, facts: StageFacts) -> Draw:
    """Drop the latest round, so that `compute_progress` draws it again from the present results."""
    if not draw.format.by_round:
        raise InvalidInput(_("This format is drawn all at once."))
    latest = rounds_drawn(draw.states(facts))
    if any(key.round == latest for key in facts.started):
        raise InvalidInput(_("Play has begun, so these matches cannot be drawn again."))
    return replace(draw, plans=[plan for plan in draw.plans if plan.key.round < latest])


def withdraw(draw: Draw, facts: StageFacts, seed: int) -> frozenset[FixtureKey]:
    """The fixtures that `seed` finished before leaving, to be stored in `StageFacts.withdrawn`.

    Without them, a walkover that it was given earlier would turn into a double no-show.
    """
    behind, caught_up = set(), True
    for key, state in draw.states(facts).items():
        if seed in state.playing:
            caught_up = caught_up and state.kind is not None
            if caught_up or state.contested:
                behind.add(key)
    return frozenset(behind)


def reinstate(draw: Draw, facts: StageFacts, seed: int) -> frozenset[FixtureKey]:
    """On undoing a withdrawal, the fixtures that it is too late to play. They become no-shows."""
    states = draw.states(facts)
    others = {s: behind for s, behind in facts.withdrawn.items() if s != seed}
    if draw.format.mixes:
        return frozenset()
    absences = [k for k, s in states.items() if seed in s.absent and s.kind is not ResultKind.BYE]
    missed = set(absences)
    latest = rounds_drawn(states) if draw.format.by_round else 1
    for key in absences:
        finished = states[key].contested or states[key].level
        without = finished or seed not in facts.begun.get(key, (seed,))
        if without or key.round < latest or _too_late(key, states, facts):
            continue
        trial = replace(_with_no_shows(facts, seed, missed - {key}), withdrawn=others)
        if not _changes_begun_match(states, draw.states(trial), facts):
            missed.remove(key)
    return frozenset(missed)


def check_ruling(state: FixtureState, order: Sequence[int]) -> tuple[int, ...]:
    """`order` as it is stored in `StageFacts.rulings`, if it can decide the fixture."""
    if Gap.PENDING in state.occupants or not (state.kind is None or state.contested):
        raise InvalidInput(_("This fixture has no match to rule on."))
    if state.rules.side_size > 1:  # either player stands for their side
        side_of = {seed: side for side in state.sides for seed in side}
        order = [s for side in dict.fromkeys(side_of.get(s, (s,)) for s in order) for s in side]
    if sorted(order) not in (sorted(state.playing), sorted(state.level or state.playing)):
        raise InvalidInput(_("List each side once: either all of them, or those who are level."))
    return tuple(order)


def _with_no_shows(facts: StageFacts, seed: int, keys: Iterable[FixtureKey]) -> StageFacts:
    no_shows = {key: {seed, *facts.no_shows.get(key, ())} for key in keys}
    return replace(facts, no_shows={**facts.no_shows, **no_shows})


def _changes_begun_match(before: FixtureStates, after: FixtureStates, facts: StageFacts) -> bool:
    keys = facts.started & before.keys()
    return any(_line_up(before[key]) != _line_up(after[key]) for key in keys)


def _line_up(state: FixtureState) -> set[frozenset[int]]:
    return set(map(frozenset, state.sides))


def _too_late(key: FixtureKey, states: FixtureStates, facts: StageFacts) -> bool:
    """Whether one of its sides has begun a later match."""
    keys, started, sides = list(states), facts.started, set(states[key].seeds)
    later = keys[keys.index(key) + 1 :]
    return any(k in started and not sides.isdisjoint(states[k].playing) for k in later)
