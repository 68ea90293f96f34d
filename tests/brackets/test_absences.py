import pytest

from splinkscore.brackets.states import FixtureKey, ResultKind
from splinkscore.errors import InvalidInput
from tests.brackets.event import Event

FIRST, SECOND = FixtureKey("main", 1, 1), FixtureKey("main", 1, 2)


def test_a_no_show_loses_one_match_only():
    event = Event("double_elimination", 4)
    event.no_show(FIRST, 1)
    assert (event.states[FIRST].kind, event.states[FIRST].order) == (ResultKind.WALKOVER, (4, 1))
    event.finish(2, 3)
    assert event.pairings == [(4, 2), (1, 3)]


@pytest.mark.parametrize(
    ("key", "settings", "places"),
    [
        ("single_elimination", {}, [3, 1, 3, 3]),
        ("single_elimination", {"third_place": True}, [4, 1, 3, 4]),
        ("double_elimination", {}, [4, 1, 2, 4]),
    ],
)
def test_a_double_no_show_gives_the_next_opponent_a_walkover(key, settings, places):
    event = Event(key, 4, **settings)
    event.no_show(FIRST, 1, 4)
    event.play_out()
    assert event.states[FIRST].kind is ResultKind.NO_SHOW
    assert event.states[FixtureKey("main", 2, 1)].kind is ResultKind.WALKOVER
    assert event.places == places


def test_nobody_wins_a_final_that_nobody_came_to():
    event = Event("single_elimination", 2)
    event.no_show(FIRST, 1, 2)
    assert (event.progress.over, event.places) == (True, [2, 2])


def test_a_withdrawal_mid_match_forfeits_it_and_the_drop_and_can_be_undone():
    event = Event("double_elimination", 4)
    event.play_ready()
    event.finish(3, 4)
    event.begin(1, 2)
    before = event.states
    assert event.withdraw(1) == {FixtureKey("main", 2, 1)}
    kinds = [state.kind for state in event.states.values() if 1 in state.seeds]
    assert kinds == [ResultKind.PLAYED, ResultKind.WALKOVER, ResultKind.WALKOVER]
    assert (event.pairings, event.places[0]) == ([(2, 3)], 3)
    event.reinstate(1)
    assert event.states == before


def test_an_earlier_walkover_survives_its_winners_withdrawal():
    event = Event("single_elimination", 8)
    event.no_show(FIRST, 8)
    event.play_ready()
    event.finish(1, 4)
    assert event.withdraw(1) == set()
    assert event.play_out().places[:2] == [2, 1]


def test_undoing_a_withdrawal_keeps_the_matches_played_since():
    event = Event("single_elimination", 4)
    event.withdraw(1)
    event.play_out()
    assert event.reinstate(1) == set()
    assert event.places == [3, 1, 3, 2]


def test_a_reopened_match_of_someone_who_has_left_is_a_walkover():
    event = Event("single_elimination", 4)
    event.finish(1, 4)
    event.withdraw(1)
    del event.facts.results[FIRST]
    event.step()
    assert event.states[FIRST].order == (4, 1)


def test_a_walkover_over_someone_who_left_first_survives_its_winners_withdrawal():
    event = Event("single_elimination", 4)
    event.finish(4, 1)
    event.withdraw(4)
    del event.facts.results[FIRST]
    event.step()
    event.play_out()
    assert event.withdraw(1) == set()
    assert event.places[0] == 1


def test_two_who_withdraw_earn_nothing_from_each_other():
    event = Event("round_robin", 4)
    event.withdraw(1)
    event.withdraw(2)
    assert event.state(1, 2).kind is ResultKind.NO_SHOW


def test_a_table_of_four_is_seated_again_as_three():
    event = Event("heats", 8)
    event.withdraw(4)
    state = event.states[FIRST]
    assert (state.playing, state.keeps_match((1, 4, 5, 8), begun=False)) == ((1, 5, 8), False)
    event.finish(8, 5, 1)
    assert event.reinstate(4) == set()
    assert event.states[FIRST].order == (8, 5, 1, 4)


def test_a_table_that_began_with_four_goes_on_as_three():
    event = Event("heats", 8)
    event.begin(1)
    assert event.withdraw(4) == set()
    event.finish(4, 8, 5, 1)
    assert event.states[FIRST].order == (8, 5, 1, 4)


def test_an_absent_side_never_fills_the_cut():
    event = Event("heats", 8)
    event.no_show(FIRST, 1, 4, 5)
    event.play_ready()
    assert event.states[FIRST].kind is ResultKind.WALKOVER
    assert sorted(event.pairings[0]) == [2, 3, 8]


def test_a_ruling_decides_a_match_that_was_not_finished():
    event = Event("single_elimination", 4)
    event.rule(FIRST, 4, 1)
    assert (event.states[FIRST].kind, event.states[FIRST].needs_match) == (ResultKind.RULING, False)
    assert event.places[0] == 3


@pytest.mark.parametrize(
    ("key", "order"),
    [(SECOND, ()), (SECOND, (2,)), (SECOND, (2, 3, 3)), (SECOND, (1, 2)), (FIRST, (1,))],
)
def test_a_ruling_names_the_sides_of_a_match(key, order):
    with pytest.raises(InvalidInput):
        Event("single_elimination", 3).rule(key, *order)
