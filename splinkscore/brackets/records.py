"""What each entrant has earned in a stage that is played for points."""

from collections import Counter
from collections.abc import Iterable, Mapping, Set
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import combinations
from typing import NamedTuple

from splinkscore.brackets.facts import MatchResult, StageFacts
from splinkscore.brackets.graph import FixtureStates
from splinkscore.brackets.states import FixtureKey, FixtureState, ResultKind

Exact = Fraction | int
"""Whole numbers stay integers, which are many times quicker to add and to sort."""


def divide(amount: Exact, by: int) -> Exact:
    whole, left = divmod(amount, by)
    return Fraction(amount, by) if left else whole


class Margin(NamedTuple):
    """What one match adds to `EntrantRecord.scored` and `difference`."""

    scored: int
    difference: Exact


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
    played_too_few: bool = False
    """In a mixer, under half the matches of the most active, so it ranks below the rest."""
    against: dict[int, int] = field(default_factory=dict)
    """For each opponent, the times it finished ahead less the times it finished behind."""
    came: bool = False
    """It was present for a decided fixture other than a bye."""
    left_out: bool = False
    """Its fixtures count neither for it nor for its opponents."""
    margins: dict[int, list[Margin | None]] = field(default_factory=dict)
    """In a round robin, each decided meeting with each opponent: None if it was not played."""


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
    seeds: Iterable[int],
    states: FixtureStates,
    facts: StageFacts,
    *,
    sides: int,
    byes_score: bool,
    left_out: Set[int] = frozenset(),
    by_opponent: bool = False,
) -> dict[int, EntrantRecord]:
    """`by_opponent` fills in `EntrantRecord.margins`, for fixtures of two sides."""
    met = [state for state in states.values() if state.kind not in (None, ResultKind.BYE)]
    came = {seed for state in met for seed in state.order if seed not in state.absent}
    records = {seed: EntrantRecord(came=seed in came, left_out=seed in left_out) for seed in seeds}
    if left_out:
        for seed in (seed for state in met for seed in state.absent if seed in left_out):
            records[seed].absences += 1
        states = {key: state for key, state in states.items() if left_out.isdisjoint(state.seeds)}
    earned: dict[int, Exact] = dict.fromkeys(records, 0)
    for key, state in states.items():
        for at, seed in enumerate(state.order):
            record, margin = records[seed], None
            record.byes += state.kind is ResultKind.BYE
            if state.kind is ResultKind.BYE and not byes_score:
                continue
            points = place_points(state, seed, sides)
            _credit(record, state, seed, points)
            if state.kind is ResultKind.PLAYED and seed not in state.absent:
                earned[seed] += points
                margin = _margin(seed, state, facts.results[key], facts.lowest_wins)
                record.played += 1
                record.scored += margin.scored
                record.difference += margin.difference
            if by_opponent:
                record.margins.setdefault(state.order[1 - at], []).append(margin)
    _add_strength(records, states, earned)
    return records


def _add_strength(records: Records, states: FixtureStates, earned: Mapping[int, Exact]) -> None:
    for state in states.values():
        if state.kind is ResultKind.PLAYED:
            playing = state.playing
            whole = sum(earned[seed] for seed in playing)
            for seed in playing:
                records[seed].strength += divide(whole - earned[seed], len(playing) - 1)


def _credit(record: EntrantRecord, state: FixtureState, seed: int, points: Exact) -> None:
    mine = state.places[state.order.index(seed)]
    record.points += points
    record.fixtures += 1
    level = state.kind is ResultKind.PLAYED and max(state.places) == 1
    record.wins += mine == 1 and state.kind is not ResultKind.BYE and not level
    record.walkovers += mine == 1 and state.kind not in (ResultKind.BYE, ResultKind.PLAYED)
    record.absences += seed in state.absent
    for other, theirs in zip(state.order, state.places, strict=True):
        if other != seed:
            record.against[other] = record.against.get(other, 0) + (mine < theirs) - (mine > theirs)


def _margin(seed: int, state: FixtureState, result: MatchResult, lowest_wins: bool) -> Margin:
    if not result.totals:
        return Margin(0, 0)
    totals = dict(zip(result.seeds, result.totals, strict=True))
    others = [totals[other] for other in state.playing if other != seed]
    lead = totals[seed] - divide(sum(others), len(others))
    return Margin(totals[seed], -lead if lowest_wins else lead)


def meetings(states: FixtureStates) -> Counter[tuple[int, ...]]:
    """How often each pair has met, lower seed first. A walkover is no meeting."""
    contested = (state for state in states.values() if state.contested)
    return Counter(pair for state in contested for pair in combinations(sorted(state.playing), 2))


def rematches(states: FixtureStates) -> frozenset[FixtureKey]:
    """The fixtures that bring together sides who have already met."""
    met: set[tuple[int, ...]] = set()
    found = set()
    for key, state in states.items():
        # Where partners change, it is meeting a partner again that is worth pointing out.
        groups = state.sides if state.rules.side_size > 1 else [state.playing]
        pairs = {pair for group in groups for pair in combinations(sorted(group), 2)}
        if not met.isdisjoint(pairs):
            found.add(key)
        if state.contested:
            met |= pairs
    return frozenset(found)
