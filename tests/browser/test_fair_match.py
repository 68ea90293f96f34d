"""A family evens out a match on a phone."""

import pytest
from playwright.sync_api import expect

from tests.browser.steps import USUAL, button, expect_live, tap


@pytest.mark.slow
def test_a_family_evens_out_a_match_and_follows_its_chances(device):
    page = device("phone")
    page.goto("/matches/new/")
    page.get_by_text("Make it fair").click()
    for seat, (name, level) in enumerate({"Ann": 1, "Bo": 1, "Cy": 3, "Di": 2}.items()):
        page.fill(f"[name=name_{seat}]", name)
        page.check(f"[name=level_{seat}][value='{level}']")
    page.get_by_role("button", name="Pick fair teams").click()
    expect(page.locator("#fair output")).to_contain_text("Ann & Cy v Bo & Di")
    expect(page.get_by_role("group", name="Cy").get_by_label("Strong")).to_be_checked()
    head_start = page.get_by_label("Bo & Di")
    expect(head_start).to_have_value("22")
    page.get_by_role("button", name="300").click()
    expect(head_start).to_have_value("63")
    head_start.fill("60")
    expect(page.locator("#fair output")).to_be_empty()
    page.reload()
    expect(page.get_by_role("group", name="Cy").get_by_label("Strong")).to_be_checked()
    expect(head_start).to_be_visible()
    expect(head_start).to_have_value("60")
    page.get_by_role("link", name="Deck Splash").click()
    expect(page.locator("[name=name_2]")).to_have_value("Bo")
    expect(page.locator("[name=head_start_1]")).to_have_value("")
    page.go_back()
    expect(head_start).to_have_value("60")
    page.get_by_role("button", name="Start scoring").click()
    expect_live(page)

    board = page.context.new_page()
    board.goto(page.url.removesuffix("pad/"))
    chance = board.locator(".runner", has_text="Ann & Cy").locator(".chance")
    expect(chance).to_be_hidden()
    button(board, "Chances").click()
    board.reload()
    expect(chance).to_be_visible()
    expect(chance).to_have_text("52% to win")
    tap(page, USUAL)
    button(page, "Save round 1").tap()
    expect(chance).to_have_text("80% to win")
