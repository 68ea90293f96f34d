"""What each entrant has earned in a stage that is played for points."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import combinations

from splinkscore.brackets.facts import MatchResult, StageFacts
from splinkscore.brackets.graph import FixtureStates
from splinkscore.brackets.states import FixtureKey, FixtureState, ResultKind

Exact = Fraction | int
"""Whole numbers stay integers, which are many times quicker to add and to sort."""


def divide(amount: Exact, by: int) -> Exact:
    whole, left = divmod(amount, by)
    return Fraction(amount, by) if left else whole


@dataclass
class EntrantRecord:
    points: Exact = 0
    fixtures: int = 0
    """Decided fixtures in which it could earn points."""
    played: int = 0
    wins: int = 0
    """Walkovers included, byes not."""
    walkovers: int = 0
    """Those of its wins that had no finished match."""
    byes: int = 0
    absences: int = 0
    scored: int = 0
    """The sum of its match totals."""
    difference: Exact = 0
    """The sum of its leads over its opponents' mean total. More is better in any game."""
    strength: Exact = 0
    """The sum of its opponents' points from played matches. A table of several adds their mean."""
    against: dict[int, int] = field(default_factory=dict)
    """For each opponent, the times it finished ahead less the times it finished behind."""


Records = Mapping[int, EntrantRecord]
"""By seed."""


def place_points(state: FixtureState, seed: int, sides: int) -> Exact:
    """From `sides - 1` for first down to 0 for last, in even steps however many played.

    So a short table is worth the same on average as a full one. Level sides split their points.
    """
    present = len(state.seeds) - len(state.absent)
    place = state.place_of(seed)
    if seed in state.absent or place is None:
        return 0
    if present == 1:
        return sides - 1
    level = state.places.count(place) - 1
    return divide((sides - 1) * (2 * (present - place) - level), 2 * (present - 1))


def build_records(
    seeds: Iterable[int], states: FixtureStates, facts: StageFacts, *, sides: int, byes_score: bool
) -> dict[int, EntrantRecord]:
    records = {seed: EntrantRecord() for seed in seeds}
    earned: dict[int, Exact] = dict.fromkeys(records, 0)
    for key, state in states.items():
        for seed in state.order:
            record = records[seed]
            record.byes += state.kind is ResultKind.BYE
            if state.kind is ResultKind.BYE and not byes_score:
                continue
            points = place_points(state, seed, sides)
            _credit(record, state, seed, points)
            if state.kind is ResultKind.PLAYED and seed not in state.absent:
                earned[seed] += points
                _add_match(record, seed, state, facts.results[key], facts.lowest_wins)
    for state in states.values():
        if state.kind is ResultKind.PLAYED:
            playing = state.playing
            whole = sum(earned[seed] for seed in playing)
            for seed in playing:
                records[seed].strength += divide(whole - earned[seed], len(playing) - 1)
    return records


def _credit(record: EntrantRecord, state: FixtureState, seed: int, points: Exact) -> None:
    mine = state.places[state.order.index(seed)]
    record.points += points
    record.fixtures += 1
    record.wins += mine == 1 and state.kind is not ResultKind.BYE
    record.walkovers += mine == 1 and state.kind not in (ResultKind.BYE, ResultKind.PLAYED)
    record.absences += seed in state.absent
    for other, theirs in zip(state.order, state.places, strict=True):
        if other != seed:
            record.against[other] = record.against.get(other, 0) + (mine < theirs) - (mine > theirs)


def _add_match(
    record: EntrantRecord, seed: int, state: FixtureState, result: MatchResult, lowest_wins: bool
) -> None:
    record.played += 1
    if not result.totals:
        return
    totals = dict(zip(result.seeds, result.totals, strict=True))
    others = [totals[other] for other in state.playing if other != seed]
    lead = totals[seed] - divide(sum(others), len(others))
    record.scored += totals[seed]
    record.difference += -lead if lowest_wins else lead


def meetings(states: FixtureStates) -> Counter[tuple[int, ...]]:
    """How often each pair has met, lower seed first. A walkover is no meeting."""
    contested = (state for state in states.values() if state.contested)
    return Counter(pair for state in contested for pair in combinations(sorted(state.playing), 2))


def rematches(states: FixtureStates) -> frozenset[FixtureKey]:
    """The fixtures that bring together sides who have already met."""
    met: set[tuple[int, ...]] = set()
    found = set()
    for key, state in states.items():
        pairs = set(combinations(sorted(state.playing), 2))
        if not met.isdisjoint(pairs):
            found.add(key)
        if state.contested:
            met |= pairs
    return frozenset(found)
