from itertools import permutations

import pytest

from tests.brackets.event import Event


def table(event):
    return [(row.seed, row.rank, row.decided_by) for row in event.progress.standings]


def circle(a, b, c, margins=(10, 10, 10), **settings):
    event = Event("round_robin", 3, **settings)
    for (winner, loser), margin in zip([(a, b), (b, c), (c, a)], margins, strict=True):
        event.score({winner: 100, loser: 100 - margin})
    return event


def two_ties(**settings):
    event = Event("round_robin", 4, **settings)
    for order in [(2, 1), (1, 4), (3, 2), (2, 4), (4, 3)]:
        event.finish(*order)
    event.score({1: 100, 3: 0})
    return event


def test_head_to_head_parts_two():
    assert table(two_ties()) == [(s, at, "head_to_head") for at, s in enumerate([2, 1, 4, 3], 1)]


def test_tiebreaks_apply_in_the_order_given():
    event = two_ties(tiebreaks=["score_difference", "head_to_head"])
    assert table(event)[0] == (1, 1, "score_difference")


@pytest.mark.parametrize(("a", "b", "c"), list(permutations([1, 2, 3])))
def test_a_circle_goes_to_the_next_rule_whatever_the_entry_order(a, b, c):
    rule = "score_difference"
    assert table(circle(a, b, c, (50, 20, 10))) == [(a, 1, rule), (c, 2, rule), (b, 3, rule)]


def test_those_still_level_get_a_mini_table_of_their_own():
    assert table(circle(1, 3, 2, (30, 20, 10))) == [
        (1, 1, "score_difference"),
        (3, 2, "head_to_head"),
        (2, 3, "head_to_head"),
    ]


def test_a_recorded_draw_decides_last_and_without_one_the_place_is_shared():
    event = circle(1, 2, 3)
    assert table(event) == [(1, 1, None), (2, 1, None), (3, 1, None)]
    event.note(lots={1: 30, 2: 10, 3: 20})
    assert table(event) == [(s, at, "recorded_draw") for at, s in enumerate([2, 3, 1], 1)]


def test_opponents_strength():
    event = Event("round_robin", 4, tiebreaks=["opponents_strength"])
    for order in [(1, 4), (2, 3), (3, 1)]:
        event.finish(*order)
    assert [event.rows[seed].record.strength for seed in (1, 2, 3)] == [1, 1, 2]
    assert table(event)[0] == (3, 1, "opponents_strength")


def test_head_to_head_is_skipped_unless_all_have_met():
    event = Event("round_robin", 4, tiebreaks=["head_to_head"])
    for order in [(1, 4), (2, 3), (3, 1)]:
        event.finish(*order)
    assert [row.rank for row in event.progress.standings] == [1, 1, 1, 4]


def test_in_a_lowest_wins_game_the_lowest_totals_are_credited():
    event = Event("round_robin", 3)
    event.note(lowest_wins=True)
    for totals in [{1: 10, 2: 20}, {2: 10, 3: 30}, {3: 10, 1: 70}]:
        event.score(totals)
    assert event.places == [3, 2, 1]


def test_unplayed_matches_add_no_card_points_and_no_strength():
    event = Event("round_robin", 3, early_leavers="counted")
    event.score({1: 100, 2: 40})
    event.withdraw(3)
    one, two, three = (event.rows[seed].record for seed in (1, 2, 3))
    assert (one.points, one.played, one.scored, one.difference, one.strength) == (2, 1, 100, 60, 0)
    assert (two.points, two.strength) == (1, 1)
    assert (three.points, three.absences, three.difference, three.strength) == (0, 2, 0, 0)
