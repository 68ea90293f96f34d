import pytest

from splinkscore.games.deck_splash.cards import DECK, value
from tests.games.deck_splash.drawn import ENGINE, deal


def test_the_deck_has_54_cards_worth_330():
    assert (len(set(DECK)), sum(map(value, DECK))) == (54, 330)


@pytest.mark.parametrize("players", [2, 26])
def test_each_player_gets_one_card_that_nobody_sees_and_one_card_is_turned_up(players):
    view = ENGINE.view(deal(players))
    assert [seat["card"] for seat in view["seats"]] == [None] * players
    assert (view["discards"], view["splash"]) == (1, 53 - players)
    assert view["discard"] in DECK


def test_a_seed_always_deals_the_same_cards():
    state = deal(seed="stored")
    assert [*(hand.card for hand in state.hands), state.upcard] == ["4d", "4c", "8d", "5h"]
    assert deal(seed="other").splash != state.splash


@pytest.mark.parametrize(
    ("number", "dealer", "first"), [(1, 0, 1), (2, 1, 2), (3, 2, 0), (4, 0, 1)]
)
def test_the_deal_passes_left_and_the_dealers_left_starts(number, dealer, first):
    view = ENGINE.view(deal(3, number=number))
    assert (view["dealer"], view["turn"]["seat"]) == (dealer, first)
