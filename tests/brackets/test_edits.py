import pytest

from splinkscore.brackets.edits import late_entries, take_back_round
from splinkscore.brackets.records import rematches
from splinkscore.brackets.states import ResultKind
from splinkscore.errors import InvalidInput
from tests.brackets.event import Event


@pytest.mark.parametrize("key", ["single_elimination", "double_elimination"])
def test_a_latecomer_takes_the_lowest_seeds_bye_that_is_still_open(key):
    event = Event(key, 5)
    assert len(list(late_entries(event.draw, event.facts))) == 3
    event.begin(2, 3)
    assert event.admit() == set()
    assert event.pairings == [(1, 6), (4, 5), (2, 3)]
    assert None not in event.play_out().places


@pytest.mark.parametrize(("key", "count"), [("single_elimination", 8), ("heats", 8)])
def test_a_full_draw_takes_no_latecomer(key, count):
    with pytest.raises(InvalidInput, match="No bye or short table"):
        Event(key, count).admit()


def test_a_finished_stage_takes_no_latecomer():
    with pytest.raises(InvalidInput):
        Event("round_robin", 3).play_out().admit()


def test_a_latecomer_takes_a_groups_byes_and_is_absent_from_those_gone_by():
    event = Event("round_robin", 3)
    event.play_ready()
    event.begin(1, 3)
    event.admit()
    assert event.state(1, 4).kind is ResultKind.WALKOVER
    record = event.play_out().rows[4].record
    assert (record.absences, record.played) == (1, 2)


def test_a_group_with_no_bye_adds_rounds_for_a_latecomer():
    event = Event("round_robin", 4)
    before = event.draw.plans
    event.admit()
    assert event.draw.plans[:6] == before
    assert event.play_out().rows[5].record.played == 4


def test_a_latecomer_takes_the_swiss_bye():
    event = Event("swiss", 5)
    event.play_ready()
    before = event.pairings
    event.admit()
    assert event.pairings == [*before, (4, 6)]
    record = event.play_out().rows[6].record
    assert (record.absences, record.played) == (1, 2)


def test_with_no_bye_a_latecomer_joins_the_next_round():
    event = Event("swiss", 4, rounds=2)
    event.admit()
    assert event.pairings == [(1, 3), (2, 4)]
    event.play_ready()
    assert event.find(5).round == 2


@pytest.mark.parametrize("key", ["heats", "qualifying"])
def test_a_latecomer_fills_a_short_table_that_has_not_begun(key):
    event = Event(key, 6)
    event.begin(1)
    event.admit()
    assert event.pairings == [(1, 4, 5), (2, 3, 6, 7)]
    assert None not in event.play_out().places


def test_a_swap_can_hand_over_a_bye():
    event = Event("single_elimination", 3)
    event.swap(1, 3)
    assert event.pairings == [(2, 1)]


def test_a_swap_moves_entrants_between_groups():
    event = Event("round_robin", 6, groups=2)
    event.swap(4, 6)
    assert [r.seed for r in event.progress.standings if r.section == "group-1"] == [1, 5, 6]


def test_a_swiss_swap_changes_only_the_latest_round_and_shows_its_rematches():
    event = Event("swiss", 4)
    event.play_ready()
    event.swap(2, 3)
    assert event.played == event.pairings == [(1, 3), (2, 4)]
    assert rematches(event.states) == set(event.ready)


@pytest.mark.parametrize(("one", "other"), [(1, 2), (2, 2), (2, 9), (2, 0)])
def test_swaps_that_are_refused(one, other):
    event = Event("single_elimination", 4)
    event.begin(1, 4)
    with pytest.raises(InvalidInput):
        event.swap(one, other)


def test_a_knockout_has_no_round_to_take_back():
    event = Event("single_elimination", 4)
    with pytest.raises(InvalidInput, match="all at once"):
        take_back_round(event.draw, event.facts)
