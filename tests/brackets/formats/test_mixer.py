from collections import Counter
from itertools import chain, combinations

import pytest

from splinkscore.brackets.mixing.history import History, line_up, pairs_at
from splinkscore.brackets.mixing.reseating import reseat
from splinkscore.brackets.mixing.seating import Seater
from splinkscore.brackets.mixing.wishes import Wishes


def night(players, seatings, **how):
    history = History()
    for _round in range(seatings):
        history.add(Seater(history, **how).seat(range(1, players + 1)))
    return history


def times(met, players):
    """How many pairs of players met each number of times."""
    return Counter(met[a][b] for a, b in combinations(range(1, players + 1), 2))


@pytest.mark.parametrize("players", [4, 5, 8, 9, 12, 13, 16, 17, 20, 21])
def test_a_full_night_is_a_whist_tournament(players):
    history = night(players, players - 1 + players % 2)
    assert set(times(history.partners, players)) == {1}
    assert set(times(history.opponents, players)) == {2}


def test_the_schedule_follows_any_first_seating_and_starts_again_after_a_full_night():
    history = History([[(8, 1, 5, 2), (3, 7, 4, 6)]])
    for _round in range(13):
        history.add(Seater(history).seat(range(1, 9)))
    assert set(times(history.partners, 8)) == {2}


@pytest.mark.parametrize(("players", "large"), [(6, False), (7, False), (14, False), (15, True)])
def test_sitting_out_is_shared_evenly_and_never_twice_running(players, large):
    history, everyone = night(players, 6, large_tables=large), set(range(1, players + 1))
    out = [everyone.difference(*seating) for seating in history.seatings]
    assert {len(each) for each in out} == {players % (2 if large else 4)}
    assert not any(out[at] & out[at + 1] for at in range(5))
    assert max(history.played.values()) - min(history.played.values()) <= 1


def test_the_last_way_to_give_everyone_a_new_partner_is_found():
    assert set(times(night(10, 9, large_tables=True).partners, 10)) == {1}


def test_balanced_puts_strong_with_new_at_even_tables_and_still_changes_partners():
    strengths = {seed: 1200 if seed <= 4 else 800 for seed in range(1, 9)}
    history = night(8, 4, pairing="balanced", wishes=Wishes(strengths=strengths))
    pairs = [pair for table in chain(*history.seatings) for pair in pairs_at(table)]
    assert {strengths[a] + strengths[b] for a, b in pairs} == {2000}
    assert max(times(history.partners, 8)) == 1


def test_a_ladder_seats_first_and_fourth_against_second_and_third():
    ranked = [5, 9, 1, 3, 2, 10, 8, 7, 4, 6]
    seating = Seater(History(), pairing="ladder", large_tables=True).seat(ranked)
    assert seating == [(5, 3, 9, 1), (2, 6, 10, 4, 8, 7)]


@pytest.mark.parametrize("pairing", ["variety", "balanced", "ladder"])
def test_wishes_are_met(pairing):
    wishes = Wishes(together=[(1, 9)], apart=[(2, 3)], strengths={s: s for s in range(1, 11)})
    for seating in night(10, 5, pairing=pairing, wishes=wishes).seatings:
        assert not any({2, 3} <= set(table) for table in seating)
        if {1, 9} <= set(chain(*seating)):
            assert any({1, 9} in line_up(table) for table in seating)


TABLES = {1: (1, 2, 3, 4), 2: (5, 6, 7, 8)}


def test_a_leavers_seat_goes_to_someone_who_sat_out_and_nobody_else_moves():
    tables = reseat(Seater(History()), TABLES, [1, 2, 3, 4, 5, 6, 7, 9])
    assert tables[1] == TABLES[1]
    assert set(tables[2]) == {5, 6, 7, 9}


def test_latecomers_open_a_table_unless_one_has_finished():
    everyone = range(1, 13)
    assert set(reseat(Seater(History()), TABLES, everyone)[-1]) == {9, 10, 11, 12}
    assert reseat(Seater(History()), TABLES, everyone, may_grow=False) == TABLES


def test_a_spare_pair_joins_a_table_unless_it_is_settled():
    seater = Seater(History(), large_tables=True)
    tables = reseat(seater, TABLES, range(1, 11))
    assert (tables[1], len(tables[2])) == (TABLES[1], 6)
    assert reseat(seater, TABLES, range(1, 11), settled=[1, 2]) == TABLES


@pytest.mark.parametrize("pairing", ["variety", "ladder"])
@pytest.mark.parametrize("leaver", range(1, 9))
def test_a_leaver_costs_nobody_else_their_seat_when_several_sit_out(leaver, pairing):
    here = [seed for seed in range(1, 12) if seed != leaver]
    tables = reseat(Seater(History(), pairing=pairing), TABLES, here)
    assert set(chain(*tables.values())) >= set(range(1, 9)) - {leaver}


def test_when_a_table_is_lost_nobody_sits_out_twice_running_unless_the_other_is_playing():
    seater = Seater(History([[(1, 5, 2, 6), (3, 7, 4, 9)]]))
    here = [1, 2, 3, 4, 6, 7, 8]
    [table] = reseat(seater, TABLES, here).values()
    assert 8 in table
    assert reseat(seater, TABLES, here, settled=[1]) == {1: TABLES[1]}
