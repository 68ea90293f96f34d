"""What was typed on a device stays there, in sight, and means the same when it arrives."""

import json
from uuid import uuid4

from playwright.sync_api import expect

from tests.browser.steps import answer, button, expect_sent, link, start_match, type_numbers
from tests.browser.test_deck_splash import start as start_deck_splash
from tests.browser.test_offline import THREE_ROUNDS, recorded


def record_elsewhere(page, server, number, *pairs):
    """As another device with the same rights, whether or not this one has a network."""
    cookies = {cookie["name"]: cookie["value"] for cookie in page.context.cookies()}
    headers = {
        "Cookie": "; ".join(f"{name}={value}" for name, value in cookies.items()),
        "X-CSRFToken": cookies["splinkscore_csrf"],
        "Content-Type": "application/json",
    }
    scores = [{"points": points, "deduction": deduction} for points, deduction in pairs]
    body = {"action": "record", "number": number, "scores": scores, "submission": str(uuid4())}
    path = f"/matches/{page.url.split('/')[-3]}/rounds/"
    assert server.request("POST", path, json.dumps(body), headers)[0] == 200


def end_now(page):
    button(page, "Menu").tap()
    button(page, "End the match now").tap()
    answer(page, "End the match")


def test_rounds_behind_a_question_stay_in_sight_and_keep_their_order(device, server):
    page = device("phone")
    match = start_match(page, singles=2)
    page.context.set_offline(True)
    type_numbers(page, THREE_ROUNDS)
    record_elsewhere(page, server, 1, (20, 0), (9, 1))
    page.context.set_offline(False)
    answer(page, "Decide later")
    expect(page.locator("#rounds .parked")).to_have_count(3)
    expect(page.locator("#rounds .stored")).to_have_count(1)
    assert "before" in page.locator("#strip").get_attribute("data-more")
    type_numbers(page, "8 4 0 1  9")
    page.reload()
    expect(page.locator("#rounds .parked")).to_have_count(4)
    button(page, "Decide").tap()
    answer(page, "Save mine as round 2")
    type_numbers(page, "5 0 1")
    expect_sent(page, 6)
    assert recorded(server, match) == [[20, 8], [5, 0], [6, 1], [7, 2], [8, 3], [9, 4]]


def test_an_ending_made_offline_asks_if_the_match_went_on(device, server):
    page = device()
    match = start_match(page, singles=2)
    type_numbers(page, "9 1 0 1")
    expect_sent(page, 1)
    page.context.set_offline(True)
    end_now(page)
    button(page, "Undo").tap()
    answer(page, "Take it back")
    expect(page.locator("h1")).to_have_text("Round 2")
    end_now(page)
    record_elsewhere(page, server, 2, (1, 1), (30, 0))
    page.context.set_offline(False)
    expect(page.get_by_role("dialog")).to_contain_text("You ended it after round 1")
    assert server.api("GET", f"/matches/{match}")["status"] == "playing"
    answer(page, "End it after round 2")
    expect(page.locator(".winner h2")).to_have_text("Theo")


def test_a_tie_offline_is_not_the_end(device):
    page = device()
    start_match(page, singles=2)
    page.context.set_offline(True)
    type_numbers(page, "5 6 0 1")
    end_now(page)
    expect(page.locator("#overtime")).to_be_visible()
    type_numbers(page, "5 1 0 1")
    expect(page.locator("h1")).to_have_text("Match over")

    page = device()
    start_deck_splash(page, 2, rounds=1)
    page.context.set_offline(True)
    page.keyboard.type("44\n")
    expect(page.locator("h1")).to_have_text("Tiebreak")
    button(page, "Menu").tap()
    button(page, "Unsent rounds").tap()
    expect(page.get_by_role("dialog").get_by_role("row", name="Player 2 4 0")).to_be_visible()


def test_a_second_tab_follows_the_first_and_its_notice_goes(device, server):
    page = device()
    match = start_match(page, singles=2)
    other = page.context.new_page()
    other.goto("/")
    page.route("**/rounds/", lambda route: route.abort())
    type_numbers(page, "5 1 0 1")
    expect(other.locator("#waiting-rounds")).to_contain_text("One entry for Maya v Theo")
    page.unroute("**/rounds/")
    page.evaluate("dispatchEvent(new Event('online'))")
    expect(other.locator("#waiting-rounds")).to_be_hidden()
    assert recorded(server, match) == [[5, 0]]


def test_a_pad_whose_match_is_gone_says_so_and_keeps_its_numbers(device, server):
    page = device("phone")
    match = start_match(page, singles=2)
    page.context.set_offline(True)
    type_numbers(page, "17 1 0 1  23")
    server.python(f"Match.objects.filter(public_id='{match}').delete()")
    page.context.set_offline(False)
    expect(page.locator("#gone")).to_contain_text("This match was deleted")
    for _reloaded in range(2):
        expect(page.get_by_role("row", name="Maya 17 0")).to_be_visible()
        expect(page.get_by_role("row", name="Maya 23")).to_be_visible()
        page.reload()
    link(page, "Front page").tap()
    button(page, "Show").tap()
    answer(page, "Discard")
    answer(page, "Discard them")
    expect(page.locator("#waiting-rounds")).to_be_hidden()


def test_rounds_that_the_first_release_set_aside_are_shown_and_sent(device, server):
    page = device()
    match = start_match(page, singles=2)
    record_elsewhere(page, server, 1, (20, 0), (9, 1))

    def item(action, number, points):
        scores = [{"points": points, "deduction": 0}, {"points": 1, "deduction": 1}]
        sending = {"submission": str(uuid4()), "confirm": False}
        return {"action": action, "number": number, "scores": scores, **sending}

    items = [item("record", 1, 5), item("record", 2, 6), item("correct", 1, 7)]
    parked = [{"items": items, "refusal": {"code": "round_taken", "detail": "Taken."}}]
    page.evaluate(
        "([key, text]) => localStorage.setItem(key, text)",
        [f"splinkscore:pad:1:{match}", json.dumps({"outbox": [], "parked": parked})],
    )
    page.reload()
    expect(page.locator("dialog[open] mark").nth(1)).to_have_text("7")
    answer(page, "Use mine")
    expect_sent(page, 2)
    assert recorded(server, match) == [[7, 0], [6, 0]]
