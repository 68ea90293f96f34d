"""A phone holds a part of a large event, and reaches the rest."""

from playwright.sync_api import expect

from tests.browser.screens import faults
from tests.browser.steps import button, expect_live, link, organise
from tests.browser.test_hall import tournament

NAMES = [f"Player {n:03}" for n in range(1, 141)]


def test_find_me_grows_as_it_is_scrolled_and_searches_everyone(device, server):
    event, page = tournament(server, NAMES), device("phone")
    page.goto(event["url"] + "find/")
    names = page.locator(".who")
    expect(names).to_have_count(64)
    expect_live(page)
    names.last.scroll_into_view_if_needed()
    expect(names).to_have_count(128)
    expect(names.nth(63)).to_be_in_viewport()
    page.reload()
    expect(names.nth(63)).to_be_in_viewport()
    expect(names).to_have_count(128)

    page.get_by_role("searchbox").fill("nobody")
    expect(page.locator("#everyone")).to_contain_text("Nobody here has that name")
    page.get_by_role("searchbox").fill("140")
    expect(names).to_have_text(["Player 140"])
    match = next(f["match"] for f in event["fixtures"] if f["match"] and 140 in f["seeds"])
    for number in (1, 2, 3):
        server.record(match, number, (40, 0), (3, 1), confirm=True)
    expect(page.locator("#everyone li")).to_contain_text("Place 129")
    link(page, "Tables").tap()
    link(page, "Find me").tap()
    expect(names).to_have_text(["Player 140"])


def test_a_bracket_opens_at_a_name_or_a_match_and_stays_there(device, server):
    event, page = tournament(server, NAMES), device("phone")
    page.goto(event["url"] + "#f0-main-1-128")
    expect(page.locator("#f0-main-1-128")).to_be_in_viewport()
    expect(page.locator(".cell")).to_have_count(63 + 2)

    page.get_by_role("searchbox").fill("139")
    button(page, "Player 139").tap()
    mine = page.locator(".slot.lit")
    expect(mine).to_be_in_viewport()
    assert faults(page) == []
    top = mine.bounding_box()["y"]
    match = next(f["match"] for f in event["fixtures"] if f["match"] and 139 in f["seeds"])
    server.record(match, 1, (9, 0), (7, 1))
    expect(mine.locator("b")).to_have_text("6")
    assert mine.bounding_box()["y"] == top
    mine.tap()
    page.wait_for_url("**/matches/**")
    page.go_back()
    expect(mine).to_be_in_viewport()


def test_a_round_is_fetched_when_it_is_opened_even_with_no_socket(device, server):
    event = tournament(server, NAMES[:22], stages=[{"format": "round_robin"}])
    for sockets in (True, False):
        page = device("phone")
        if not sockets:
            page.route_web_socket("**/ws/**", lambda socket: socket.close())
        page.goto(event["url"])
        settled = page.locator("[data-live]:not([data-state=connecting])")
        expect(settled).to_have_text("" if sockets else "Offline")
        expect(page.locator(".cell")).to_have_count(11)
        page.get_by_text("Group round 20", exact=True).tap()
        expect(page.locator(".cell:visible")).to_have_count(22)
        page.get_by_text("Group round 1", exact=True).tap()
        expect(page.locator(".cell")).to_have_count(11)
        page.reload()
        expect(page.locator("details[open] summary")).to_have_text(["Group round 20"])


def start_at_the_desk(page, server, names):
    path = organise(page, server, "desk", entrants=[[name] for name in names], table_count=3)
    server.api("POST", f"{path}/start")
    page.reload()


def test_a_crowded_desk_searches_all_matches(device, server):
    start_at_the_desk(page := device("phone"), server, NAMES)
    assert faults(page) == []
    page.get_by_role("searchbox").fill("Match 40")
    page.keyboard.press("Enter")
    numbers = page.locator("#matches .counter")
    expect(numbers).to_have_text(["40"])
    for typed, found in (("table 2", ["2"]), ("table 40", []), ("match  9 ", ["9"])):
        page.get_by_role("searchbox").fill(typed)
        expect(numbers).to_have_text(found)


def test_a_short_list_finds_a_match_or_a_table_in_the_same_words(device, server):
    start_at_the_desk(page := device("phone"), server, NAMES[:16])
    expect(page.get_by_role("searchbox")).to_have_count(0)
    link(page, "All matches").tap()
    for typed, found in (("Match 7", ["7"]), ("table 7", []), ("table  2 ", ["2"])):
        page.get_by_role("searchbox").fill(typed)
        expect(page.locator("#matches .counter:visible")).to_have_text(found)
