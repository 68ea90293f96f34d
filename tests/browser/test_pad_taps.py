"""Each tap on the pad goes where it was meant to, once."""

from playwright.sync_api import expect

from tests.browser.steps import (
    button,
    choose,
    expect_sent,
    link,
    start_match,
    tap,
    tap_twice,
    type_numbers,
)
from tests.browser.test_deck_splash import start as start_deck_splash
from tests.browser.test_offline import recorded
from tests.server import eventually


def middle(target):
    box = target.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_the_second_half_of_a_double_tap_does_nothing(device, server):
    page = device("phone")
    match = start_match(page, singles=2)
    type_numbers(page, "5 1 0 1")
    tap(page, "2 0 1 1 SPLINK! 3")
    tap_twice(page.locator("#rounds button"))
    expect(page.locator("h1")).to_have_text("Correct round 1")
    tap(page, "6")
    tap_twice(button(page, "Save change"))
    expect(page.locator("h1")).to_have_text("Round 2")
    expect_sent(page, 1)
    assert recorded(server, match) == [[6, 0]]

    button(page, "Undo").tap()
    page.wait_for_timeout(400)
    keep = middle(button(page, "Keep it"))
    assert keep[1] > page.locator(".keys").bounding_box()["y"]
    page.mouse.dblclick(*keep)
    expect(page.get_by_role("dialog")).to_be_hidden()
    expect(page.get_by_label("Theo’s deduction")).to_have_value("3")


def test_the_cursor_survives_a_reload_and_cards_are_for_one_box(device, server):
    page = device()
    match = start_match(page, singles=3)
    page.get_by_label("Theo’s pile count").tap()
    tap(page, "1")
    page.reload()
    tap(page, "2 2 0 SPLINK! Cards 3")
    page.reload()
    tap(page, "4 Next 1 2 1 5")
    button(page, "Save round 1").tap()
    tap(page, "1 0 1 0 1 0 1 2 SPLINK! Cards 2")
    button(page, "Save round 2").tap()
    expect_sent(page, 2)
    assert recorded(server, match) == [[15, 5, 8], [-2, 10, 8]]


def test_with_no_network_the_rules_open_and_no_link_leaves_the_pad(device):
    page = device("phone")
    match = start_match(page, singles=6)
    for part in [*page.locator(".seat input").all(), button(page, "Save round 1")]:
        expect(part).to_be_in_viewport(ratio=0.99)
    page.context.set_offline(True)
    button(page, "Menu").tap()
    button(page, "Rules").tap()
    expect(page.get_by_role("heading", name="Table manners")).to_be_visible()
    button(page, "Close").click(position={"x": 2, "y": 24})
    button(page, "Menu").press("Enter")
    link(page, "History").tap()
    expect(page.get_by_role("heading", name="No connection")).to_be_visible()
    assert page.url.endswith(f"/{match}/pad/")


def test_a_long_total_fits_its_column_on_a_phone(device):
    page = device("phone")
    start_match(page, singles=2)
    type_numbers(page, "0 0 0")
    page.keyboard.type("9999")
    sums = page.locator("#sums-1")
    expect(sums.locator(".after")).to_have_text("−9999")
    assert sums.evaluate("(sums) => sums.scrollWidth - sums.clientWidth") == 0


def test_a_joker_is_charged_to_the_player_just_entered_who_is_named(device, server):
    page = device("phone")
    match = start_deck_splash(page, 3)
    tap(page, "5")
    page.reload()
    expect(button(page, "Gave a Joker")).to_contain_text("Player 1")
    tap_twice(button(page, "Gave a Joker"))
    tap(page, "6")
    page.locator("#seat-2").tap()
    expect(button(page, "Gave a Joker")).to_contain_text("Player 3")
    button(page, "Gave a Joker").tap()
    tap(page, "7")
    button(page, "Save round 1").tap()
    expect_sent(page, 1)
    assert recorded(server, match) == [[8, 6, 10]]


def test_a_round_can_be_corrected_by_typing_it_again(device, server):
    page = device("phone")
    match = start_match(page, singles=2)
    type_numbers(page, "5 1 0 1")
    expect_sent(page, 1)
    page.locator("#rounds button").tap()
    tap(page, "1 4 Next 1 1 SPLINK! 2")
    button(page, "Save change").tap()
    eventually(lambda: recorded(server, match) == [[14, 9]], 20)

    match = start_deck_splash(page, 3)
    tap(page, "2 3 4")
    button(page, "Save round 1").tap()
    expect_sent(page, 1)
    page.locator("#rounds button").tap()
    tap(page, "8 9 10")
    button(page, "Save change").tap()
    eventually(lambda: recorded(server, match) == [[8, 9, 10]], 20)


def test_the_keys_keep_their_order_and_save_stays_whole_on_a_small_screen(device):
    page = device("phone")
    page.goto("/matches/new/")
    choose(page, "6")
    button(page, "Start scoring").tap()
    for width, height in [(320, 480), (667, 300)]:
        page.set_viewport_size({"width": width, "height": height})
        lefts = [button(page, digit).bounding_box()["x"] for digit in "147"]
        assert len(set(lefts)) == 1
        expect(page.locator("#save")).to_be_in_viewport(ratio=1)
