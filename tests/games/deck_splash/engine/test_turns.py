import pytest

from splinkscore.games.engine import MalformedMove
from tests.games.deck_splash.drawn import ENGINE, Table, types

THREE = "Kh 2c 7d | 5d | 9s 3h"
KEEP = {"type": "keep", "turn": 0}


def test_keep_moves_no_card():
    table = Table(THREE)
    assert table.play("keep") == [{"type": "keep", "seat": 0}]
    assert (table.held, table.view["discard"]) == ("Kh 2c 7d", "5d")


def test_swap_exchanges_with_the_top_discard_and_the_card_taken_is_known():
    table = Table(THREE)
    assert table.play("swap") == [{"type": "swap", "seat": 0, "gave": "Kh", "took": "5d"}]
    view = table.view
    assert (view["seats"][0]["card"], view["discard"], view["discards"]) == ("5d", "Kh", 1)


def test_dive_discards_face_up_and_takes_the_top_of_the_splash_pile_unseen():
    table = Table(THREE)
    assert table.play("dive") == [{"type": "dive", "seat": 0, "gave": "Kh", "took": None}]
    view = table.view
    assert table.held == "9s 2c 7d"
    assert (view["seats"][0]["card"], view["discard"], view["discards"]) == (None, "Kh", 2)


def test_a_known_card_stays_known_until_a_dive():
    table = Table("Kh 2c | 5d |", laps=3)
    table.play("swap keep keep keep")
    assert table.view["seats"][0]["card"] == "5d"
    table.play("dive")
    assert table.view["seats"][0]["card"] is None


def test_only_the_seat_whose_turn_it_is_can_move():
    table = Table(THREE)
    assert [len(ENGINE.legal_moves(table.state, seat, 0)) for seat in range(3)] == [3, 0, 0]
    assert table.refusal(1, KEEP) == "not_your_turn"
    assert table.refusal(0, {**KEEP, "turn": 3}) == "not_your_turn"
    assert table.refusal(3, KEEP) == "no_seat"


def test_a_resent_move_cannot_take_the_next_laps_turn():
    table = Table(THREE, laps=2)
    table.play("keep keep keep")
    assert table.refusal(0, KEEP) == "turn_taken"


def test_each_lap_gives_everyone_a_turn_clockwise():
    table = Table(THREE, laps=2)
    assert [event["seat"] for event in table.play("keep " * 5)] == [0, 1, 2, 0, 1]
    assert table.view["turn"] == {"number": 5, "seat": 2, "lap": 2, "until": None}


def test_all_cards_are_turned_up_together_after_the_last_turn():
    table = Table(THREE)
    table.play("keep swap")
    assert (ENGINE.result(table.state), table.scores) == (None, [None] * 3)
    events = table.play("dive")
    assert types(events) == ["dive", "reveal", "over"]
    assert events[1]["cards"] == [s["card"] for s in table.view["seats"]] == ["Kh", "5d", "9s"]
    assert [seat["card"] for seat in ENGINE.result(table.state)] == ["K", "5", "9"]
    assert table.refusal(0, {**KEEP, "turn": 3}) == "over"


@pytest.mark.parametrize("action", ["swap", "dive"])
def test_giving_away_a_joker_costs_three(action):
    table = Table("JOKER1 2c | 5d | 5s")
    assert table.play(action)[-1] == {"type": "penalty", "seat": 0, "card": "JOKER1"}
    table.play("swap")
    assert table.scores == [8, -5]


def test_giving_away_both_jokers_costs_six():
    table = Table("JOKER1 2c | 5d | JOKER2 As", laps=2)
    table.play("dive keep dive keep")
    assert table.scores == [7, 2]
    assert ENGINE.result(table.state)[0] == {"card": "A", "jokers_given": 2}


def test_one_joker_costs_a_player_once_however_often_it_is_given_away():
    table = Table("JOKER1 2c | 5d |", laps=3)
    assert types(table.play("swap keep " * 3)).count("penalty") == 1
    assert table.scores == [8, 2]


def test_one_joker_costs_each_player_who_gives_it_away():
    table = Table("JOKER1 2c | 5d |", laps=2)
    table.play("swap swap keep swap")
    assert table.scores == [8, 5]


def test_an_empty_splash_pile_is_made_again_from_all_but_the_top_discard():
    table = Table("Kh 2c | 5d 6d | 9s", whole_deck=False)
    assert table.play("dive")[-1] == {"type": "reshuffle", "splash": 2}
    assert (table.state.discards, set(table.state.splash)) == (("Kh",), {"5d", "6d"})
    table.play("dive")
    assert table.held in ("9s 5d", "9s 6d")


def test_parsing_keeps_only_the_known_fields():
    assert ENGINE.parse({**KEEP, "seat": 2, "card": "As"}) == KEEP


@pytest.mark.parametrize(
    "move",
    [
        "keep",
        {},
        {"type": ["keep"], "turn": 0},
        {"type": "keep"},
        *({"type": "keep", "turn": turn} for turn in (-1, True, 1.0, "0", 10**30)),
        {"type": "timeout", "turn": 0},
        {"type": "presence", "absent": [], "bots": []},
    ],
)
def test_anything_else_is_malformed(move):
    with pytest.raises(MalformedMove):
        ENGINE.parse(move)
