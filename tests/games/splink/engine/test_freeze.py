import pytest

from splinkscore.games.splink.engine.freeze import fire_dealt
from tests.games.splink.drawn import ENGINE, FLIP, Table, deal, play, stash, types

OTHER = "o1 g9 | b10, o10, p10 | g2 g3 g4"


def teams(first):
    return Table("\n".join([first, OTHER, OTHER, OTHER]), teams=True)


@pytest.mark.parametrize(
    ("cards", "move", "source"),
    [
        ("b1 FREEZE g9 | b9, o9, p9 |", play("stack", "b1"), "stack"),
        ("g8 FREEZE g9 | b9, o9, p9 |", stash("stack", "g8", 0), "stack"),
        ("g9 | b9, o9, p9 | b2 b3 FREEZE", FLIP, "assist"),
        ("g9 | b9, o9, p9 | FREEZE b1 /", play("assist", "b1"), "assist"),
    ],
)
def test_a_freeze_fires_as_soon_as_it_is_available_and_leaves_play(cards, move, source):
    table = teams(cards)
    events = table.move(0, move, at=700)
    assert events[-1] == {"type": "freeze", "seat": 0, "until": 5700, "from": source}
    assert table.view["freeze"] == {"seat": 0, "until": 5700, "waiting": []}
    assert "FREEZE" not in table.state.hands[0].stack + table.state.hands[0].assist
    assert table.seat(0)["points"] == (move["type"] == "play")


def test_a_covered_freeze_does_not_fire():
    assert types(teams("g9 | b9, o9, p9 | b2 FREEZE b3").move(0, FLIP)) == ["flip"]


def test_everyone_else_is_frozen_even_the_partner_and_even_for_a_flip():
    table = teams("g9 | b9, o9, p9 | b2 b1 FREEZE")
    table.move(0, FLIP)
    for seat in (1, 2, 3):
        assert table.refusal(seat, FLIP, at=4999).code == "frozen"
        assert table.refusal(seat, play("stack", "o1")).code == "frozen"
        assert ENGINE.legal_moves(table.state, seat, 4999) == []
    assert types(table.move(0, play("assist", "b1"))) == ["play"]


def test_the_clock_ends_a_freeze_after_five_seconds():
    table = teams("g9 | b9, o9, p9 | b2 b1 FREEZE")
    table.move(0, FLIP)
    assert table.refusal(None, {"type": "thaw"}, at=4999).code == "not_due"
    assert table.wait() == [{"type": "thaw", "seat": 0}]
    assert (table.now, table.view["freeze"]) == (5000, None)


def test_a_late_timer_costs_nobody_a_move():
    table = teams("g9 | b9, o9, p9 | b2 b1 FREEZE")
    table.move(0, FLIP)
    assert FLIP in ENGINE.legal_moves(table.state, 2, 5000)
    assert types(table.move(2, FLIP, at=5000)) == ["thaw", "flip"]
    assert table.refusal(None, {"type": "thaw"}).code == "not_due"


def test_freezes_showing_at_the_deal_take_effect_in_seat_order():
    table = Table(f"{OTHER} \n g9 | b9, FREEZE, p9 | \n FREEZE g9 | b9, o9, p9 |")
    table.state = fire_dealt(table.state)
    assert table.view["freeze"] == {"seat": 1, "until": 5000, "waiting": [2]}
    assert (table.seat(1)["stash"][1], table.seat(2)["stack"]) == ([], "g9")
    assert types(table.wait()) == ["thaw", "freeze"]
    assert table.view["freeze"] == {"seat": 2, "until": 10_000, "waiting": []}


def test_the_first_view_shows_a_dealt_freeze_running():
    views = [ENGINE.view(deal((2, 2), str(seed))) for seed in range(20)]
    assert any(view["freeze"] for view in views)
    assert not any("FREEZE" in str(view["seats"]) for view in views)


def test_a_freeze_ends_early_when_its_owner_goes_out():
    table = teams("b1 | b9, o9, p9 | b2 b3 FREEZE")
    table.move(0, FLIP)
    assert types(table.move(0, play("stack", "b1"), at=900)) == ["play", "splink", "thaw"]
    assert types(table.move(2, FLIP)) == ["flip"]


def test_a_freeze_at_the_bottom_of_the_stack_puts_its_owner_out():
    table = teams("b1 FREEZE | b9, o9, p9 |")
    assert types(table.move(0, play("stack", "b1"))) == ["play", "freeze", "splink", "thaw"]
    assert table.seat(0)["out"]
