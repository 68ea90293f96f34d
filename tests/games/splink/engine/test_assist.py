from tests.games.splink.drawn import FLIP, Table, play

RIVAL = "g9 | b10, o10, p10 |"


def flips(table, times):
    return " ".join(table.move(0, FLIP)[0]["card"] for _ in range(times))


def test_a_flip_turns_three_and_shows_the_third():
    table = Table(f"g9 | b9, o9, p9 | b2 b3 b4 b5 \n {RIVAL}")
    assert table.move(0, FLIP) == [{"type": "flip", "seat": 0, "card": "b4"}]
    assert [table.seat(0)[key] for key in ("assist", "turned", "unturned")] == ["b4", 3, 1]


def test_the_last_cards_are_a_short_flip_and_the_deck_starts_again_in_order():
    table = Table(f"g9 | b9, o9, p9 | b1 b2 b3 b4 b5 b6 b7 b8 \n {RIVAL}")
    assert flips(table, 5) == "b3 b6 b8 b3 b6"


def test_playing_an_assist_card_uncovers_the_one_beneath():
    table = Table(f"g9 | b9, o9, p9 | o5 b2 b1 / g2 g3 g4 g5 \n {RIVAL}")
    table.move(0, play("assist", "b1"))
    table.move(0, play("assist", "b2"))
    assert table.seat(0)["assist"] == "o5"
    assert flips(table, 3) == "g4 g5 g3"


def test_an_empty_assist_deck_cannot_be_flipped():
    table = Table(f"g9 | b9, o9, p9 | b1 / \n {RIVAL}")
    table.move(0, play("assist", "b1"))
    assert table.refusal(0, FLIP).code == "no_assist"
