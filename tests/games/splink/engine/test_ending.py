from tests.games.splink.drawn import ENGINE, FLIP, Table, play, stash, types

LAST_CARD = "b1 | o1, o9, p9 | g2 g3 g4"


def test_in_cutthroat_the_first_player_out_ends_the_round():
    table = Table(f"b3 o7 g10 p4 WILD FREEZE | b9, o9, p9 | g1 \n {LAST_CARD}")
    assert ENGINE.result(table.state) is None
    assert types(table.move(1, play("stack", "b1"))) == ["play", "splink", "over"]
    assert table.view["over"] == {"reason": "out", "side": 1}
    assert table.deadline is None
    assert ENGINE.result(table.state) == [
        {"points": 0, "stack": ["3", "7", "10", "4", "WILD", "FREEZE"]},
        {"points": 1, "stack": []},
    ]


def test_the_last_card_may_go_to_the_stash():
    table = Table(f"g8 | b9, o9, p9 | \n {LAST_CARD}")
    assert types(table.move(0, stash("stack", "g8", 0))) == ["stash", "splink", "over"]


def test_two_last_cards_at_once_give_one_ending():
    table = Table(f"{LAST_CARD} \n {LAST_CARD}")
    table.move(0, play("stack", "b1"))
    assert table.refusal(1, play("stack", "b1")).code == "over"


def test_a_player_who_is_out_plays_no_further_card():
    table = Table("\n".join([LAST_CARD] * 4), teams=True)
    table.move(0, play("stack", "b1"))
    assert table.refusal(0, play(0, "o1")).code == "out"
    assert table.refusal(0, FLIP).code == "out"
    assert ENGINE.legal_moves(table.state, 0, 0) == []


def test_in_teams_the_round_ends_when_both_partners_are_out():
    table = Table("\n".join([LAST_CARD] * 4), teams=True)
    for seat in (0, 2):
        assert types(table.move(seat, play("stack", "b1"))) == ["play", "splink"]
    assert table.move(3, play("stack", "b1"))[-1] == {"type": "over", "reason": "out", "side": 1}


def test_a_seat_that_does_not_exist_cannot_move():
    table = Table(f"{LAST_CARD} \n {LAST_CARD}")
    assert {table.refusal(seat, FLIP).code for seat in (-1, 2)} == {"no_seat"}
