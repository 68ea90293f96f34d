from collections import Counter

import pytest

from splinkscore.games.shuffling import shuffled
from splinkscore.games.splink.cards import deck
from tests.games.splink.drawn import ENGINE, deal, hand


def test_a_seed_always_gives_this_deal():
    assert deal(seed="pinned").hands[0] == hand(
        "b4 p3 b1 p4 p9 o8 b2 o6 o1 o7 | WILD, o10, o2 | "
        "p2 g8 b3 g1 FREEZE o9 g6 p1 b5 b10 o4 b9 b6 p10 g7 "
        "p5 o5 b8 g2 g5 p7 p8 p6 g9 g3 g10 o3 g4 b7"
    )


def test_seeds_and_seats_get_different_cards():
    assert len({*deal(seed="a").hands, *deal(seed="b").hands}) == 4


def test_the_shuffle_favours_no_order():
    orders = Counter(tuple(shuffled(["a", "b", "c"], str(seed))) for seed in range(3000))
    assert len(orders) == 6
    assert all(430 < count < 570 for count in orders.values())


@pytest.mark.parametrize(("special_cards", "assist"), [(True, 29), (False, 27)])
def test_three_stash_cards_ten_stack_cards_and_the_rest_face_down(special_cards, assist):
    state = deal(special_cards=special_cards)
    for cards, seat in zip(state.hands, ENGINE.view(state)["seats"], strict=True):
        assert [len(column) for column in seat["stash"]] == [1, 1, 1]
        assert (seat["left"], seat["turned"], seat["unturned"]) == (10, 0, assist)
        assert seat["assist"] is None
        assert set(cards.stack).union(cards.assist, *cards.stash) == set(deck(special_cards))


def test_partners_share_a_side():
    assert [seat["side"] for seat in ENGINE.view(deal((2, 2, 2)))["seats"]] == [0, 0, 1, 1, 2, 2]


@pytest.mark.parametrize(
    ("players", "options", "limit"),
    [
        (8, {}, None),
        (2, {"board": True}, 10),
        (5, {"board": True}, 10),
        (6, {"board": True}, 12),
        (8, {"board": True}, 12),
        (4, {"pile_limit": 6}, 6),
        (4, {"board": True, "pile_limit": 20}, 20),
    ],
)
def test_the_pile_limit_follows_the_board_or_the_agreement(players, options, limit):
    assert ENGINE.view(deal((1,) * players, **options))["limit"] == limit
