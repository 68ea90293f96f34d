from collections import Counter
from random import Random

import pytest

from splinkscore.brackets.formats.double_elimination import SECOND_FINAL, drop_order
from splinkscore.brackets.graph import Finisher
from splinkscore.brackets.states import FixtureKey, ResultKind
from tests.brackets.event import Event, shuffled

DOUBLE = "double_elimination"


@pytest.mark.parametrize("count", [2, 3, 4, 5, 6, 7, 8, 12, 16])
def test_places_when_the_favourites_win(count):
    places = [1, 2, 3, 4, 5, 5, 7, 7, 9, 9, 9, 9, 13, 13, 13, 13]
    assert Event(DOUBLE, count).play_out().places == places[:count]


@pytest.mark.parametrize("count", range(2, 34))
def test_all_but_the_champion_lose_exactly_twice(count):
    event = Event(DOUBLE, count).play_out(shuffled(Random(count)))
    losses = Counter(loser for _, loser in event.played)
    assert [s for s in range(1, count + 1) if losses[s] != 2] == [event.places.index(1) + 1]


def test_bye_against_bye_resolves_itself():
    state = Event(DOUBLE, 5).states[FixtureKey("losers", 1, 2)]
    assert (state.kind, state.order, state.needs_match) == (ResultKind.BYE, (), False)


def test_the_drop_order_repeats():
    orders = [drop_order([1, 2, 3, 4], number) for number in range(2, 7)]
    assert orders == [[4, 3, 2, 1], [2, 1, 4, 3], [3, 4, 1, 2], [1, 2, 3, 4], [4, 3, 2, 1]]


@pytest.mark.parametrize(("count", "first"), [(16, 4), (64, 7)])
def test_the_first_possible_rematch(count, first):
    # Two sides can meet again where both came out of the same earlier match.
    origins, rounds = {}, []
    for key, sources in Event(DOUBLE, count).draw.plans:
        sides = [origins[s.fixture] if isinstance(s, Finisher) else {s} for s in sources]
        origins[key] = sides[0] | sides[1]
        if key.section == "losers" and sides[0] & sides[1]:
            rounds.append(key.round)
    assert min(rounds) == first


def test_a_second_final_that_is_not_earned_is_never_a_match():
    event = Event(DOUBLE, 2)
    while not event.progress.over:
        assert not event.states[SECOND_FINAL].needs_match
        event.play_ready()
    state = event.states[SECOND_FINAL]
    assert (state.kind, state.seeds, state.needs_match) == (ResultKind.UNNEEDED, (), False)


def test_a_second_final_is_earned_by_beating_the_unbeaten():
    event = Event(DOUBLE, 2)
    event.finish(1, 2)
    event.finish(2, 1)
    assert (event.ready, event.places) == ([SECOND_FINAL], [None, None])
    event.finish(2, 1)
    assert event.places == [2, 1]
    assert event.finish(1, 2, key=FixtureKey("final", 1, 1)) == {SECOND_FINAL}
    assert event.places == [1, 2]


def test_the_second_final_can_be_turned_off():
    event = Event(DOUBLE, 2, second_final=False)
    event.finish(1, 2)
    event.finish(2, 1)
    assert event.places == [2, 1]


def test_a_correction_changes_the_winners_and_the_losers_next_fixture():
    event = Event(DOUBLE, 4)
    event.play_ready()
    assert event.pairings == [(1, 2), (4, 3)]
    event.finish(4, 1)
    assert event.pairings == [(4, 2), (1, 3)]
