"""The pad of a casual match that changes as it goes."""

import pytest
from playwright.sync_api import expect

from tests.browser.steps import answer, button, expect_live, expect_sent, link, start_match, tap
from tests.browser.test_offline import recorded


def change(page, what):
    button(page, "Menu").tap()
    if not page.locator("#menu details[open]").count():
        page.get_by_text("Change the match").tap()
    page.locator("#menu .button", has_text=what).tap()


@pytest.mark.slow
def test_an_offline_pad_stays_right_while_another_device_changes_the_match(device, server):
    page, other = device("phone"), device()
    match = start_match(page, target=30, singles=3)
    other.context.add_cookies(page.context.cookies())
    other.goto(page.url)
    page.context.set_offline(True)

    change(page, "Sit a round out")
    page.get_by_role("checkbox", name="Theo").check()
    expect(page.get_by_role("checkbox", name="Maya")).to_be_disabled()
    answer(page, "Done")
    tap(page, "1 2 9 SPLINK! 4")
    button(page, "Save round 1").tap()
    change(page, "One score for each side")
    page.wait_for_timeout(350)
    tap(page, "5 Minus 4 1 1")
    button(page, "Save round 2").tap()
    tap(page, "6")

    change(other, "Join or leave")
    other.get_by_label("Name").fill("Gran")
    other.get_by_label("Starts on").fill("20")
    # Its button lies where the menu's was, and a tap this soon would be taken for a double one.
    other.get_by_label("Starts on").press("Enter")
    expect(other.get_by_label("Gran’s pile count")).to_be_visible()

    page.context.set_offline(False)
    expect(page.locator(".side-score .after")).to_have_text(["23", "−4", "16", "20"])
    expect_sent(page, 2)
    expect_live(page)
    page.context.set_offline(True)
    tap(page, "0 0 1 0")
    button(page, "Save round 3").tap()
    expect(page.locator("h1")).to_have_text("Match over")
    page.context.set_offline(False)
    expect(page.locator(".winner h2")).to_have_text("Gran")
    assert recorded(server, match) == [[12, 0, 5, 0], [5, -4, 11, 0], [6, 0, 0, 10]]

    link(other, "Play on").tap()
    button(other, "Play on").tap()
    expect(page.locator("h1")).to_have_text("Round 4")
    expect(page.locator(".pad-bar")).to_contain_text("To 50")
