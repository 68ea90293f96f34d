from splinkscore.brackets.tables import call_tables

READY = {"a": (1, 2), "b": (3, 4), "c": (5, 6), "d": (7, 8)}


def test_free_tables_take_the_first_in_the_queue():
    calls = call_tables(READY, [1, 2, 3], {}, {})
    assert (calls.tables, calls.waiting) == ({"a": 1, "b": 2, "c": 3}, ["d"])


def test_a_freed_table_takes_the_next():
    assert call_tables(READY, [1, 2, 3], {1: (9, 10), 3: (11, 12)}, {}).tables == {"a": 2}


def test_nobody_is_called_to_two_tables():
    calls = call_tables({"a": (1, 2), "b": (3, 4), "c": (4, 5)}, [1, 2, 3], {9: (1, 6)}, {})
    assert (calls.tables, calls.waiting) == ({"b": 1}, ["a", "c"])


def test_a_pinned_entrant_gets_their_table_and_a_closed_one_stays_empty():
    calls = call_tables(READY, [1, 2, 3, 4, 6], {}, {8: 2})
    assert calls.tables == {"a": 1, "b": 3, "c": 4, "d": 2}


def test_a_pinned_entrant_waits_without_holding_up_the_rest():
    calls = call_tables(READY, [1, 2], {2: (9, 10)}, {1: 2})
    assert (calls.tables, calls.waiting) == ({"b": 1}, ["a", "c", "d"])


def test_a_pinned_table_is_lent_when_no_other_is_free():
    assert call_tables(READY, [1, 2], {}, {9: 1}).tables == {"a": 2, "b": 1}


def test_pins_that_cannot_be_met_go_to_the_director():
    calls = call_tables(READY, [1, 2, 3], {}, {1: 1, 2: 2, 3: 5})
    assert calls.stuck == {
        "a": "Its entrants are pinned to different tables: 1, 2.",
        "b": "An entrant is pinned to table 5, which is not open.",
    }
    assert list(calls.tables) == ["c", "d"]
