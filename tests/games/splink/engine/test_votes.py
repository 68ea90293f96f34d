from tests.games.splink.drawn import FLIP, Table, play, types, vote

SEAT = "b1 g5 | b10, o10, p10 | o3 o4 FREEZE"


def table_of(seats, **options):
    return Table("\n".join([SEAT] * seats), **options)


def test_everyone_agreeing_shifts_the_decks():
    table = table_of(2)
    table.move(1, vote("shift"), at=100)
    assert table.view["vote"] == {"shift": [1], "end": [], "voters": [0, 1], "until": 30_100}
    assert table.move(0, vote("shift"))[-1] == {"type": "shift", "reason": "vote"}
    assert table.view["vote"] is None


def test_different_wishes_carry_nothing_until_one_is_changed():
    table = table_of(2)
    table.move(0, vote("end"))
    assert types(table.move(1, vote("shift"))) == ["vote"]
    table.move(1, vote("end"))
    assert table.view["over"] == {"reason": "vote", "side": None}


def test_bots_always_agree_and_never_start_a_vote():
    table = table_of(3, bots={1, 2})
    assert table.refusal(1, vote("shift")).code == "no_vote"
    assert types(table.move(0, vote("shift"))) == ["vote", "vote_closed", "shift"]


def test_those_who_are_out_or_absent_are_not_asked():
    table = Table(f"out | -, -, - | \n {SEAT} \n {SEAT} \n {SEAT}", teams=True)
    table.attend(absent={3})
    assert table.refusal(0, vote("end")).code == "out"
    assert table.refusal(3, vote("end")).code == "no_vote"
    table.move(1, vote("end"))
    assert types(table.move(2, vote("end")))[-1] == "over"


def test_a_vote_is_carried_when_the_last_holdout_leaves():
    table = table_of(2)
    table.move(0, vote("shift"))
    assert types(table.attend(absent={1}))[-1] == "shift"


def test_a_vote_leaves_with_its_voter():
    table = table_of(2)
    table.move(0, vote("end"))
    table.attend(absent={0, 1})
    assert (table.view["vote"], table.view["over"]) == (None, None)


def test_a_vote_can_be_withdrawn():
    table = table_of(2)
    table.move(0, vote("end"))
    assert table.refusal(0, vote("end")).code == "same_vote"
    assert table.move(0, vote(None))[-1] == {"type": "vote_closed", "reason": "withdrawn"}
    assert types(table.move(1, vote("end"))) == ["vote"]


def test_playing_a_card_withdraws_only_ones_own_vote():
    table = table_of(3)
    table.move(0, vote("shift"))
    table.move(1, vote("shift"))
    table.move(1, play("stack", "b1"))
    assert table.view["vote"]["shift"] == [0]


def test_a_vote_lapses_half_a_minute_after_it_opened():
    table = table_of(3)
    table.move(0, vote("end"), at=1000)
    table.move(1, vote("end"), at=20_000)
    assert table.wait() == [{"type": "vote_closed", "reason": "lapsed"}]
    assert table.now == 31_000


def test_a_freeze_closes_the_vote_and_allows_no_new_one():
    table = table_of(2)
    table.move(0, vote("end"))
    assert types(table.move(1, FLIP)) == ["flip", "vote_closed", "freeze"]
    assert {table.refusal(seat, vote("end")).code for seat in (0, 1)} == {"frozen"}
