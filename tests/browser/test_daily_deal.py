"""Two phones play the daily deal, one by the other's pasted result."""

import pytest
from playwright.sync_api import expect

from tests.browser.steps import button, link
from tests.browser.tables import Onlooker, at_table


def play_my_try(page, name):
    """Gives up at once. Returns the cards that were dealt face up."""
    onlooker = Onlooker(page)
    page.get_by_label("Your name").fill(name)
    button(page, "Play my one try").tap()
    onlooker.wait_for(lambda: onlooker.update["view"])
    cards = onlooker.update["view"]["seats"]
    at_table(page)
    expect(page.locator("#pause")).to_be_hidden()
    page.locator("[data-vote=end]").dispatch_event("click")
    link(page, "See the result").tap()
    return cards


@pytest.mark.slow
def test_a_pasted_result_deals_a_friend_the_same_cards(device):
    ana, bo = device("phone"), device("phone")
    ana.goto("/")
    ana.get_by_role("link", name="Today’s deal").tap()
    cards = play_my_try(ana, "Ana")
    button(ana, "Copy for a chat").tap()
    expect(button(ana, "Copied")).to_be_visible()

    bo.goto(ana.locator("textarea").input_value().split()[-1])
    expect(bo.get_by_text("Ana scored")).to_be_visible()
    expect(link(bo, "Their replay")).to_be_hidden()
    assert play_my_try(bo, "Bo") == cards
    expect(link(bo, "Their replay")).to_be_visible()
    button(bo, "Practise it").tap()
    expect(bo.locator("#heading")).to_have_text("Practice")
