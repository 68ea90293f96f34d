"""Scripted rounds with planted misses, and rounds with none."""

import pytest

from splinkscore.games.simulation import SimulatedPlayer, play_round
from tests.games.splink.drawn import ENGINE, FLIP, GAME, Table, deal, play, stash

OPTIONS = GAME.clean_options({})
RIVAL = "\ng1 | p9, o9, b9 | p7 p6 p5"
RIVAL_GOES_OUT = (1, play("stack", "g1"))


def review(drawing, *script):
    """Each step of the script is the seconds since the deal, a seat and a move."""
    table = Table(drawing)
    frames = [{"now": 0, "view": table.view, "events": []}]
    for seconds, seat, move in script:
        events = table.move(seat, move, round(seconds * 1000))
        frames.append({"now": table.now, "view": table.view, "events": events})
    assert table.view["over"]
    return GAME.review(OPTIONS, frames, 0, ["Ann", "Bo"])


def figures(reviewed):
    return {figure.key: figure.value for figure in reviewed.figures}


def found(reviewed):
    return [(miss.kind, miss.move["card"], miss.at) for miss in reviewed.misses]


BUSY = """
    b3 b4 | g9, g8, p10 | o8 o7 o1 p4 p3 g5
    g1 | p2, o9, b9 |
    piles: b2 p1
"""


def test_a_clean_round_has_no_misses():
    reviewed = review(
        BUSY,
        (1, 0, play("stack", "b3")),
        (2, 0, FLIP),
        (3, 0, play("assist", "o1")),
        (4, 0, play("stack", "b4")),
    )
    assert (reviewed.misses, reviewed.moments) == ([], [])
    assert "every chance" in reviewed.advice
    assert figures(reviewed) == {
        "cards_a_minute": 45,
        "stack_seconds": 4,
        "races_won": 0,
        "flips_past": 0,
        "wild": None,
        "freeze": None,
    }


def test_several_misses_in_one_round_are_ranked_by_cost():
    reviewed = review(
        BUSY, (1, 0, FLIP), (1.3, 0, FLIP), (8, 0, play("stack", "b3")), (20, *RIVAL_GOES_OUT)
    )
    assert found(reviewed) == [("stack", "b3", 0), ("flip", "o1", 1000), ("stack", "b4", 8000)]
    assert [miss.move["card"] for miss in reviewed.moments] == ["b4", "b3", "o1"]
    assert reviewed.moments[0].move == play("stack", "b4", pile=0)
    assert reviewed.moments[0].text == (
        "The blue 4 on your Stack fitted in the middle for 12 s. Then the round ended."
    )
    assert "Stack" in reviewed.advice
    assert (figures(reviewed)["stack_seconds"], figures(reviewed)["flips_past"]) == (20, 1)


@pytest.mark.parametrize(
    ("hand", "miss"),
    [
        ("o5 | g9, -, p10 |", ("stack", stash("stack", "o5", 1))),
        ("o5 | g9, b3, p10 |", ("slow", play(1, "b3", pile=0))),
        ("b4 | g9, WILD, p10 |", ("wild", play(1, "WILD", pile=0, value=3))),
    ],
)
def test_a_move_left_waiting_is_found(hand, miss):
    # A lone WILD in the Stash takes any card, so the Stack's own miss may come with it.
    reviewed = review(f"{hand}{RIVAL}\npiles: b2", (5, *RIVAL_GOES_OUT))
    assert miss in [(one.kind, one.move) for one in reviewed.misses]


@pytest.mark.parametrize(("seconds", "misses"), [(1, []), (5, [("slow", "b3", 0)])])
def test_a_lost_race_is_a_miss_only_if_there_was_time(seconds, misses):
    drawing = "o5 | g9, b3, p10 |\ng1 | b3, o9, b9 |\npiles: b2"
    reviewed = review(drawing, (seconds, 1, play(0, "b3")), (9, *RIVAL_GOES_OUT))
    assert found(reviewed) == misses
    assert all("Bo took the place" in miss.text for miss in reviewed.misses)
    assert (reviewed.figures[2].value, reviewed.figures[2].note) == (0, "1 lost")


def test_a_flip_already_on_its_way_when_the_pile_changed_is_no_miss():
    drawing = "o5 | g9, g8, p10 | b4 / o8 o7 o10\ng1 | b3, o9, b9 |\npiles: b2"
    opened, end = (4, 1, play(0, "b3")), (9, *RIVAL_GOES_OUT)
    assert found(review(drawing, opened, (4.3, 0, FLIP), end)) == []
    assert found(review(drawing, opened, (6, 0, FLIP), end)) == [("flip", "b4", 4000)]


def test_time_frozen_away_or_played_by_a_bot_is_not_held_against_the_player():
    drawing = "b3 | g9, g8, p10 |\ng1 | p9, o9, b9 | p7 p6 FREEZE\npiles: b2"
    out = (7, 0, play("stack", "b3"))
    assert found(review(drawing, out)) == [("stack", "b3", 0)]
    assert found(review(drawing, (1, 1, FLIP), (6, None, {"type": "thaw"}), out)) == []
    for gone in (({0}, ()), ((), {0})):
        assert found(review(drawing, (1, None, ENGINE.presence(*gone)), out)) == []


def test_it_says_how_the_wild_and_freeze_were_spent_and_counts_a_race_won():
    reviewed = review(
        "b4 b5 | WILD, g8, p10 | p7 p6 FREEZE\ng1 | b3, o9, b9 |\npiles: b2",
        (1, 0, play(0, "WILD", pile=0, value=3)),
        (2, 0, play("stack", "b4")),
        (3, 0, FLIP),
        (4, 0, play("stack", "b5")),
    )
    assert [figures(reviewed)[key] for key in ("races_won", "wild", "freeze")] == [1, 3, 1]
    assert reviewed.figures[4].note == "Played as the blue 3, which freed your Stack"


def test_a_card_that_was_never_face_up_is_no_miss():
    drawing = f"o5 b3 | g9, g8, p10 | o1 p1 o10{RIVAL}\npiles: b2"
    assert found(review(drawing, (10, 0, FLIP), (20, *RIVAL_GOES_OUT))) == []


@pytest.mark.parametrize("seed", "abc")
def test_in_a_real_round_every_missed_move_was_legal_at_its_moment(seed):
    played = play_round(GAME, OPTIONS, (1, 1), seed, [SimulatedPlayer(1), SimulatedPlayer(2)])
    states = [deal(seed=seed)]
    frames = [{"now": 0, "view": ENGINE.view(states[0]), "events": []}]
    for now, seat, move in played.log:
        state, events = ENGINE.apply(states[-1], seat, move, now)
        states.append(state)
        frames.append({"now": now, "view": ENGINE.view(state), "events": events})
    misses = GAME.review(OPTIONS, frames, 0, ["Ann", "Bo"]).misses
    assert misses
    for miss in misses:
        assert miss.move in ENGINE.legal_moves(states[miss.frame], 0, miss.at)
