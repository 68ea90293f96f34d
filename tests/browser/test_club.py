"""A family of five, with no account, plays three evenings and opens its club on a second phone."""

import pytest
from playwright.sync_api import expect

from tests.browser.steps import button, choose, expect_live, expect_sent, link, type_numbers

FAMILY = ["Ann", "Bo", "Cy", "Di", "Gran"]


def score(page, number, points):
    """The first player goes out, and the others are caught with 1."""
    type_numbers(page, " ".join([*map(str, points), "0", *["1"] * (len(points) - 1)]))
    expect_sent(page, number)


def tick(page, name):
    page.get_by_role("checkbox", name=name).tap()


@pytest.mark.slow
def test_three_evenings(device):
    page = device("phone")
    page.goto("/matches/new/")
    choose(page, "Cutthroat (singles)")
    choose(page, "5")
    for seat, name in enumerate(FAMILY):
        page.fill(f"[name=name_{seat}]", name)
    page.get_by_label("Play to").fill("40")
    button(page, "Start scoring").tap()
    expect_live(page)
    for number in (1, 2):
        score(page, number, [22, 12, 9, 6, 3])
    link(page, "Keep these players").tap()
    page.get_by_label("A name for your club").fill("The Quibbles")
    button(page, "Keep them").tap()
    expect(page.locator(".leader")).to_contain_text("Ann")

    # The second evening starts in four taps. Gran is late.
    page.goto("/")
    link(page, "The Quibbles").tap()
    tick(page, "Gran")
    button(page, "Play SPLINK").tap()
    expect(page.locator("[name=name_3]")).to_have_value("Di")
    button(page, "Start scoring").tap()
    expect_live(page)
    score(page, 1, [30, 12, 9, 6])
    button(page, "Menu").tap()
    page.get_by_text("Change the match").tap()
    link(page, "Join or leave").tap()
    button(page, "Gran").tap()
    expect_live(page)
    score(page, 2, [25, 12, 9, 6, 3])
    link(page, "Club records").tap()

    button(page, "Play SPLINK").tap()
    button(page, "Suggest head starts").tap()
    expect(page.locator("#fair output")).to_contain_text("less a round than Ann")
    assert int(page.locator("[name=head_start_4]").input_value()) > 0
    button(page, "Start scoring").tap()
    expect_live(page)
    board = page.context.new_page()
    board.goto(page.url.removesuffix("pad/"))
    expect(board.locator(".runner", has_text="Gran").locator(".chance")).to_be_visible()
    board.close()
    score(page, 1, [2, 3, 3, 3, 38])
    link(page, "Club records").tap()
    link(page, "Share").tap()

    second = device("phone")
    second.goto(page.get_by_role("textbox", name="Keeper link").input_value())
    expect(second.locator("#standings li")).to_have_count(5)
    expect(second.locator("#standings li").first).to_contain_text("Ann 67% of 3 matches")
    expect(second.locator("#standings li").nth(1)).to_contain_text("Gran 33% of 3 matches")
    expect(second.locator(".feats")).to_contain_text("Gran scored 37")
    link(second, "Matches").tap()
    expect(second.locator("a.panel")).to_have_count(3)
