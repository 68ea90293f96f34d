"""From the end of a round to its review, and on to the missed move on the table."""

import pytest
from playwright.sync_api import expect

from tests.browser.steps import button, link
from tests.browser.tables import Onlooker, deal, make_room


@pytest.mark.slow
def test_a_missed_move_is_lit_in_the_replay_and_back_leads_to_the_table(device, server):
    def wanted(state):
        return not state.freeze and state.hands[0].stack[0] == "b1"

    ana = Onlooker(page := device("phone"))
    make_room(page, server, "splink", [2, 2], wanted)
    button(page, "Fill with bots").tap()
    page.locator("#level-3").select_option(label="Match me")
    expect(page.locator(".sitter").nth(3)).to_contain_text("Bot: Match me")
    deal(ana)
    ana.wait_for(lambda: ana.update["now"] > 3500 and not ana.update["view"]["freeze"])
    button(page, "Stuck?").tap()
    button(page, "Ask to end the round").tap()
    link(page, "Review").tap()
    page.get_by_role("link", name="blue 1 on your Stack").tap()
    expect(page.locator("#source-stack.missed")).to_be_visible()
    expect(page.locator(".place.missed")).to_be_visible()
    page.get_by_label("Move", exact=True).press("End")
    expect(page.locator(".missed")).to_have_count(0)
    page.locator("#moment").tap()
    expect(page.locator(".missed")).to_have_count(2)
    link(page, "Review").tap()
    link(page, "Back to the table").tap()
    expect(button(page, "Next round")).to_be_visible()
