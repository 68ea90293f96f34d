import pytest

from splinkscore.games.engine import MalformedMove
from tests.games.splink.drawn import ENGINE, combine, play, stash, vote


@pytest.mark.parametrize(
    "move",
    [
        None,
        "flip",
        [],
        {},
        {"type": ["flip"]},
        {"type": "vote"},
        vote("win"),
        play("stack", "b11"),
        play("stack", "FREEZE"),
        play("stack", ["b1"]),
        play("hand", "b1"),
        play(3, "b1"),
        play(-1, "b1"),
        play(True, "b1"),
        play(1.0, "b1"),
        play("stack", "b2", pile="0"),
        play("stack", "b2", pile=10**30),
        stash(0, "b1", 1),
        stash("stack", "b1", None),
        combine("stack", "b1", 1),
        combine(1, "b1", 1),
    ],
)
def test_what_is_not_a_move_is_malformed(move):
    with pytest.raises(MalformedMove):
        ENGINE.parse(move)


@pytest.mark.parametrize("target", [{}, {"pile": 0}, {"value": 4}, {"colour": "red"}])
def test_a_wild_is_never_placed_for_the_player(target):
    with pytest.raises(MalformedMove):
        ENGINE.parse(play("stack", "WILD", **target))


@pytest.mark.parametrize("kind", ["thaw", "shift", "end", "lapse", "presence"])
def test_a_player_cannot_make_the_clocks_moves(kind):
    with pytest.raises(MalformedMove):
        ENGINE.parse({"type": kind, "reason": "idle", "absent": [], "bots": []})


def test_only_known_fields_are_kept_so_a_claimed_time_or_seat_means_nothing():
    sent = play("stack", "b2", pile=None, value=9, at=0, seat=3)
    assert ENGINE.parse(sent) == play("stack", "b2")
