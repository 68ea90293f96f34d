import pytest

from tests.games.splink.drawn import FLIP, Table, play, types, vote

BLOCKED = "g5 | b10, o10, p10 | o3 o4 o5 o6"
NEEDS_A_SHIFT = "g5 | b10, o10, p10 | o3 o4 o5 b1 o6 o7 o8"
DECLINING = "b1 g5 | b10, o10, p10 | o3 o4 o5 o6"
SHIFT = {"type": "shift", "reason": "stuck"}
END = {"type": "end", "reason": "stuck"}


def test_a_stuck_table_moves_the_top_of_each_gathered_deck_to_the_bottom():
    table = Table(f"{NEEDS_A_SHIFT} \n g5 | b10, o10, p10 | o3 o4 o5 / o6")
    assert table.wait() == [SHIFT]
    assert table.now == 2000
    assert table.state.hands[1].assist == ("o4", "o5", "o6", "o3")
    assert (table.seat(1)["turned"], table.view["shifts"]) == (0, 1)
    assert table.move(0, FLIP)[0]["card"] == "b1"


def test_shifts_repeat_until_one_helps():
    table = Table(f"g5 | b10, o10, p10 | o3 b1 o4 o5 o6 o7 \n {BLOCKED}")
    assert table.wait() + table.wait() == [SHIFT, SHIFT]
    assert table.deadline.move["reason"] == "idle"


def test_the_round_ends_as_it_stands_when_no_shift_could_help():
    table = Table(f"{BLOCKED} \n {BLOCKED}")
    assert table.wait() == [{"type": "over", "reason": "stuck", "side": None}]


@pytest.mark.parametrize(
    "cards",
    [
        pytest.param("b1 | b10, o10, p10 |", id="Stack to the middle"),
        pytest.param("g9 | b10, o10, p10 |", id="Stack to the Stash"),
        pytest.param("g5 | b10, o10, - |", id="empty column"),
        pytest.param("g5 | b10, o10, p1 |", id="Stash to the middle"),
        pytest.param("g5 | b10, o10, p9 |", id="combining"),
        pytest.param("g5 | b10, o10, p10 | o3 o4 o5 o6 o7 g9 o8", id="flipping"),
        pytest.param("g5 | b10, o10, p10 | o3 o4 o5 WILD", id="short flip"),
        pytest.param("g5 | b10, o10, p10 | o3 / o4 o5 b1 o6", id="this pass only"),
        pytest.param("g5 | b10, o10, p10 | o3 o4 b1 o5 / o6", id="next pass only"),
        pytest.param("g5 | b10, o10, p10 | o3 b1 FREEZE o4", id="under a FREEZE"),
        pytest.param("g5 | b10, o10, p10 | o3 o4 FREEZE b1 o5 o6", id="once a FREEZE has left"),
    ],
)
def test_any_move_that_flipping_can_reach_means_not_stuck(cards):
    assert Table(f"{BLOCKED} \n {cards}").deadline.move["reason"] == "idle"


def test_a_one_with_no_room_is_no_move():
    assert Table(f"{BLOCKED} \n {DECLINING} piles: b8 b8 b8 b8", limit=4).deadline.move == END


def test_flipping_past_the_only_move_leaves_the_table_stuck():
    table = Table(f"{BLOCKED} \n g5 | b10, o10, p10 | o3 b1 / o4 o5 o6")
    table.move(1, FLIP, at=9000)
    assert (table.deadline.at, table.deadline.move) == (9000, SHIFT)


def test_flipping_does_not_put_a_shift_off():
    table = Table(f"{NEEDS_A_SHIFT} \n {BLOCKED}")
    table.move(1, FLIP, at=1900)
    assert table.deadline.at == 2000


def test_an_absent_players_moves_do_not_count():
    table = Table(f"{NEEDS_A_SHIFT} \n {DECLINING}")
    table.attend(absent={1})
    assert table.deadline.move == SHIFT
    table.attend(absent={1}, bots={1})
    assert table.refusal(None, SHIFT, at=2000).code == "not_due"


def test_a_partner_who_is_out_does_not_hold_up_the_table():
    table = Table(f"out | b1, o1, - | g1 \n {BLOCKED} \n {BLOCKED} \n {BLOCKED}", teams=True)
    assert table.deadline.move == END


def test_nothing_happens_while_every_seat_is_absent():
    table = Table(f"{DECLINING} \n {DECLINING}")
    table.attend(absent={0, 1}, at=59_000)
    assert (table.deadline, table.view["idle"]) == (None, None)
    table.attend(absent={1}, at=500_000)
    assert table.deadline.at == 560_000


def test_nothing_is_shifted_during_a_freeze():
    table = Table(f"g5 | b10, o10, p10 | o3 o4 FREEZE \n {NEEDS_A_SHIFT}")
    table.move(0, FLIP)
    assert types(table.wait()) == ["thaw"]
    assert (table.deadline.at, table.deadline.move) == (7000, SHIFT)


def test_a_declined_move_gets_three_idle_shifts_and_then_the_round_ends():
    table = Table(f"{DECLINING} \n {BLOCKED}")
    for minute in (1, 2, 3):
        table.move(0, FLIP, at=minute * 60_000 - 1)
        assert table.view["idle"] == {"at": minute * 60_000, "then": "shift"}
        assert table.wait() == [{"type": "shift", "reason": "idle"}]
    assert table.view["idle"] == {"at": 240_000, "then": "end"}
    assert table.wait() == [{"type": "over", "reason": "idle", "side": None}]


def test_a_card_starts_the_idle_count_again():
    table = Table(f"{DECLINING} \n {DECLINING}")
    for _ in range(3):
        table.wait()
    table.move(0, play("stack", "b1"), at=200_000)
    assert table.view["idle"] == {"at": 260_000, "then": "shift"}


def test_voting_for_shift_after_shift_cannot_hang_the_round():
    table = Table(f"{DECLINING} \n {BLOCKED}", bots={1})
    for second in (10, 20, 30, 40, 50):
        table.move(0, vote("shift"), at=second * 1000)
    assert table.view["idle"] == {"at": 90_000, "then": "end"}
