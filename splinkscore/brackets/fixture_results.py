"""Deciding one fixture from its result, absences and ruling."""

from collections.abc import Iterable, Mapping, Set
from dataclasses import replace

from splinkscore.brackets.facts import MatchResult, StageFacts
from splinkscore.brackets.seeding import shared_places
from splinkscore.brackets.states import FixtureKey, FixtureState, Gap, ResultKind


def decide(key: FixtureKey, state: FixtureState, facts: StageFacts) -> FixtureState:
    if state.rules.side_size > 1:
        return _decide_pairs(key, state, facts)
    left = {seed for seed in state.seeds if seed in facts.withdrawn}
    absent = {seed for seed in left if key not in facts.withdrawn[seed]}
    absent.update(facts.no_shows.get(key, ()))
    decided = _decide(key, _without(state, absent), facts)
    # A correction can reopen a fixture that its sides finished before they withdrew. They forfeit
    # it in the order they left, so that whoever stayed longest gets the walkover.
    for seed in facts.withdrawn if left - absent else ():
        if seed in left and not (decided.kind or decided.level):
            absent.add(seed)
            decided = _decide(key, _without(state, absent), facts)
    return decided


def _decide_pairs(key: FixtureKey, state: FixtureState, facts: StageFacts) -> FixtureState:
    """Each side is decided as if it were its first seed alone.

    Leaving forfeits nothing: a match that has begun is played out, and the rest are seated again.
    """
    sides = {side[0]: side for side in state.sides}
    first_of = {seed: first for first, side in sides.items() for seed in side}

    def firsts(seeds: Iterable[int]) -> tuple[int, ...]:
        return tuple(dict.fromkeys(first_of[seed] for seed in seeds if seed in first_of))

    def whole(seeds: Iterable[int]) -> tuple[int, ...]:
        return tuple(seed for first in seeds for seed in sides[first])

    absent = firsts(facts.no_shows.get(key, ()))
    state = _without(state, set(whole(absent)))
    result, ruling, size = facts.results.get(key), facts.rulings.get(key, ()), state.rules.side_size
    alone = StageFacts(
        results={key: MatchResult(firsts(result.seeds), result.places[::size])}
        if result and state.fits(result.seeds)
        else {},
        rulings={key: firsts(ruling)} if state.fits(ruling) else {},
        no_shows={key: set(absent)},
    )
    decided = decide(
        key, FixtureState(tuple(sides), rules=state.rules._replace(side_size=1)), alone
    )
    places = tuple(place for place in decided.places for _seed in range(size))
    return replace(state, kind=decided.kind, order=whole(decided.order), places=places)


def _without(state: FixtureState, absent: Set[int]) -> FixtureState:
    return replace(state, absent=tuple(s for s in state.seeds if s in absent)) if absent else state


def _decide(key: FixtureKey, state: FixtureState, facts: StageFacts) -> FixtureState:
    if Gap.PENDING in state.occupants:
        return state
    playing = state.playing
    if len(playing) <= max(state.rules.cut, 1):
        return _close(state, _unplayed(state), dict.fromkeys(playing, 1))
    result, ruling = facts.results.get(key), facts.rulings.get(key, ())
    if result and not state.fits(result.seeds):
        result = None
    if state.fits(ruling):
        places = shared_places({seed: (ruling.index(seed),) for seed in playing})
        return _close(state, ResultKind.PLAYED if result else ResultKind.RULING, places)
    return _played(state, result, ruling) if result else state


def _unplayed(state: FixtureState) -> ResultKind:
    if not state.vacated and (not state.absent or len(state.seeds) == 1):
        return ResultKind.BYE
    return ResultKind.WALKOVER if state.playing else ResultKind.NO_SHOW


def _played(state: FixtureState, result: MatchResult, ruling: tuple[int, ...]) -> FixtureState:
    took = dict(zip(result.seeds, result.places, strict=True))
    playing = state.playing

    def ruled(seed: int) -> int:
        covered = all(other in ruling for other in playing if took[other] == took[seed])
        return ruling.index(seed) if covered else 0

    places = shared_places({seed: (took[seed], ruled(seed)) for seed in playing})
    ranked, cut = sorted(places.values()), state.rules.cut
    if cut and ranked[cut - 1] == ranked[cut]:
        return replace(state, level=tuple(s for s in playing if places[s] == ranked[cut]))
    return _close(state, ResultKind.PLAYED, places)


def _close(state: FixtureState, kind: ResultKind, places: Mapping[int, int]) -> FixtureState:
    # Absent sides share the last place, which is second even if nobody came.
    everyone = {**places, **dict.fromkeys(state.absent, max(len(places), 1) + 1)}
    order = tuple(sorted(everyone, key=lambda seed: (everyone[seed], seed)))
    return replace(state, kind=kind, order=order, places=tuple(everyone[seed] for seed in order))
