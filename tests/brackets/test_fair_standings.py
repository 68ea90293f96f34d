"""Absences do not bend the standings of new stages, and stored stages keep their rules."""

from itertools import combinations, pairwise, product
from random import Random

import pytest

from splinkscore.brackets.facts import StageFacts
from splinkscore.brackets.formats import FORMATS
from splinkscore.brackets.records import EntrantRecord
from splinkscore.brackets.standings import rank
from splinkscore.brackets.states import ResultKind
from splinkscore.errors import InvalidInput
from tests.brackets.event import Event, shuffled

OLD = {"revised_rules": False}


def ring(*, lowest_wins=False, **settings):
    """1, 2 and 3 beat each other, 1 by the most. 4 loses heavily to 2 and 3, and misses 1."""
    event, sign = Event("round_robin", 4, **settings), -1 if lowest_wins else 1
    event.note(lowest_wins=lowest_wins)
    event.no_show(event.find(1, 4), 4)
    for winner, loser, by in [(1, 2, 30), (2, 3, 10), (3, 1, 10), (2, 4, 40), (3, 4, 40)]:
        event.score({winner: 100, loser: 100 - sign * by})
    return event


@pytest.mark.parametrize("lowest_wins", [False, True])
@pytest.mark.parametrize("tiebreak", ["score_difference", "points_scored"])
def test_a_walkover_costs_its_winner_nothing(tiebreak, lowest_wins):
    event = ring(tiebreaks=[tiebreak], lowest_wins=lowest_wins)
    assert event.places == ([1, 3, 2, 4] if tiebreak == "score_difference" else [1, 3, 1, 4])
    assert event.rows[1].decided_without == (4,)


def test_a_stored_stage_counts_every_margin():
    assert ring(**OLD).places == [2, 3, 1, 4]
    stored = FORMATS["round_robin"].settings.read({"groups": 1})
    assert (stored.revised_rules, stored.early_leavers, stored.legs) == (False, "counted", 1)


def test_a_walkover_between_level_entrants_leaves_their_common_opponents():
    event = Event("round_robin", 4)
    event.no_show(event.find(1, 2), 2)
    for winner, loser, by in [(2, 3, 50), (3, 1, 50), (1, 4, 30), (2, 4, 10), (3, 4, 20)]:
        event.score({winner: 100, loser: 100 - by})
    assert event.places[0] == 1


def test_only_the_leg_that_was_missed_is_left_out():
    event = Event("round_robin", 3, legs=2, tiebreaks=["score_difference"])
    event.score({2: 100, 3: 0})
    event.no_show(event.find(1, 3), 3)
    for totals in [{1: 20, 2: 10}, {2: 30, 3: 10}, {1: 20, 3: 10}, {2: 20, 1: 10}]:
        event.score(totals)
    assert (event.places, event.rows[2].decided_by) == ([2, 1, 3], "score_difference")


def test_matches_still_to_come_leave_nobody_out():
    event = Event("round_robin", 4)
    event.score({1: 100, 4: 90})
    event.score({2: 100, 3: 10})
    assert [row.seed for row in event.progress.standings] == [2, 1, 4, 3]


def leaver(**settings):
    """6 beats 1 and goes home. Of those who stay, 1 and 2 lose once each, and 1 beats 2."""
    event = Event("round_robin", 6, **settings)
    event.finish(6, 1)
    event.withdraw(6)
    return event.play_out(lambda seeds: [5, 1] if set(seeds) == {1, 5} else sorted(seeds))


def test_an_early_leaver_decides_nothing():
    event = leaver()
    assert (event.places[0], event.places[5]) == (1, 6)
    assert [seed for seed, row in event.rows.items() if row.record.left_out] == [6]
    assert (event.rows[6].record.points, event.rows[2].record.walkovers) == (0, 0)
    assert (6, 1) in event.played


def test_a_setting_counts_an_early_leaver():
    assert leaver(early_leavers="counted").places[:2] == [2, 1]


@pytest.mark.parametrize(("played", "left_out"), [(1, True), (2, False)])
def test_half_of_the_matches_is_enough_to_count(played, left_out):
    event = Event("round_robin", 5)
    while event.rows[2].record.played < played:
        event.finish(*event.pairings[0])
    event.withdraw(2)
    assert event.rows[2].record.left_out is left_out
    event.reinstate(2)
    assert event.rows[2].record.played == played


def test_withdrawing_after_the_stage_changes_nothing_in_it():
    event = Event("round_robin", 4)
    event.no_show(event.find(1, 4), 4)
    event.no_show(event.find(1, 3), 3)
    places = event.play_out().places
    event.withdraw(1)
    assert event.places == places == [1, 2, 3, 4]


def test_an_early_leaver_is_below_everyone_in_the_other_groups():
    event = Event("round_robin", 7, groups=2)
    event.withdraw(1)
    assert event.play_out().places[0] == 7


@pytest.mark.parametrize(("settings", "places"), [({}, [4, 1, 2, 3]), (OLD, [3, 1, 2, 4])])
def test_someone_who_never_came_is_below_whoever_came_last(settings, places):
    event = Event("qualifying", 4, rounds=1, **settings)
    event.no_show(event.ready[0], 1)
    assert event.play_out().places == places


def test_missing_a_round_is_no_better_than_coming_last_in_it():
    event = Event("qualifying", 4, rounds=2)
    event.no_show(event.ready[0], 3)
    event.score({1: 100, 2: 90, 4: 0})
    event.score({1: 100, 2: 90, 3: 50, 4: 50})
    assert (event.places, event.rows[3].decided_by) == ([1, 2, 4, 3], "attendance")


def test_a_bye_does_not_lift_someone_who_never_came():
    event = Event("swiss", 5, rounds=2)
    event.withdraw(5)
    assert event.play_out().places[4] == 5


def swiss_tie(wins, count, revised=True):
    records = {seed: EntrantRecord(points=2, difference=seed) for seed in range(1, count + 1)}
    for winner, loser in wins:
        records[winner].against[loser], records[loser].against[winner] = 1, -1
    tiebreaks = ["head_to_head", "score_difference"]
    rows = rank({"main": list(records)}, records, tiebreaks, StageFacts(), revised=revised)
    return [row.seed for row in rows]


@pytest.mark.parametrize(
    ("wins", "order"),
    [
        ([(1, 2), (1, 3)], [1, 3, 2]),
        ([(1, 3), (2, 3)], [2, 1, 3]),
        ([(1, 3), (1, 4), (2, 3), (2, 4)], [2, 1, 4, 3]),
        ([(1, 2), (2, 3)], [3, 2, 1]),
        ([(1, 2), (1, 3)], [4, 3, 2, 1]),
    ],
)
def test_beating_all_the_other_level_entrants_comes_first(wins, order):
    assert swiss_tie(wins, len(order)) == order
    assert swiss_tie(wins, len(order), revised=False) == sorted(order, reverse=True)


def test_swiss_applies_that_to_its_standings():
    sweeps = 0
    for day in range(60):
        event = Event("swiss", 8, rounds=4).play_out(shuffled(Random(day)))
        for row in event.rows.values():
            mine = row.record
            level = [r for r in event.rows.values() if r != row and r.record.points == mine.points]
            if len(level) == 2 and all(mine.against.get(other.seed, 0) > 0 for other in level):
                assert row.rank < min(other.rank for other in level)
                sweeps += level[0].seed not in level[1].record.against
    assert sweeps


@pytest.mark.parametrize(("settings", "twice"), [({}, False), (OLD, True)])
def test_a_walkover_counts_as_a_bye_when_the_next_is_given(settings, twice):
    found = False
    for flips in product([False, True], repeat=3):
        event = Event("swiss", 5, rounds=4, **settings)
        event.no_show(event.find(2, 4), 2)
        for flip in flips:
            event.play_ready(lambda seeds, flip=flip: sorted(seeds, reverse=flip))
        found |= event.rows[4].record.byes > 0
    assert found is twice


@pytest.mark.parametrize(("key", "count"), [("swiss", 4), ("qualifying", 4)])
def test_two_latecomers_play_each_other(key, count):
    new, old = Event(key, count, rounds=3), Event(key, count, rounds=3, **OLD)
    for event in (new, old, new, old):
        event.admit()
    assert new.pairings == [*old.pairings, (5, 6)]
    assert sorted(new.play_out().progress.places) == [1, 2, 3, 4, 5, 6]


def test_a_latecomer_is_not_drawn_against_one_who_has_left():
    event = Event("swiss", 4, rounds=3)
    event.admit()
    event.withdraw(5)
    event.admit()
    assert len(event.states) == 2
    event.admit()
    assert event.pairings[-1] == (6, 7)


@pytest.mark.parametrize("legs", [1, 2, 3])
@pytest.mark.parametrize("count", range(2, 14))
def test_everyone_meets_in_each_leg_and_rests_where_they_can(count, legs):
    states = Event("round_robin", count, legs=legs).states.values()
    order = [tuple(sorted(state.seeds)) for state in states if state.kind is not ResultKind.BYE]
    assert sorted(order) == sorted([*combinations(range(1, count + 1), 2)] * legs)
    assert order[-1] == (1, 2) or count % 2 == 0
    assert count < 5 or all(set(one).isdisjoint(other) for one, other in pairwise(order))


@pytest.mark.parametrize("count", [4, 5])
def test_a_latecomer_plays_every_leg(count):
    event = Event("round_robin", count, legs=2)
    event.admit()
    assert sorted(event.play_out().played) == sorted([*combinations(range(1, count + 2), 2)] * 2)


def test_more_legs_make_for_smaller_groups():
    with pytest.raises(InvalidInput, match="at most 32 entrants"):
        Event("round_robin", 33, legs=2)


@pytest.mark.parametrize(("lowest_wins", "places"), [(False, [3, 2, 1]), (True, [1, 2, 3])])
def test_points_scored_favours_the_best_sum(lowest_wins, places):
    event = Event("round_robin", 3, tiebreaks=["points_scored"])
    event.note(lowest_wins=lowest_wins)
    for totals in [{1: 8, 2: 6}, {2: 20, 3: 18}, {3: 14, 1: 12}]:
        event.score(totals)
    assert event.places == places


def test_where_the_lowest_wins_a_bye_is_no_perfect_score():
    event = Event("swiss", 3, rounds=1, tiebreaks=["points_scored"])
    event.note(lowest_wins=True)
    event.score({1: 30, 2: 40})
    assert event.places == [1, 3, 2]
