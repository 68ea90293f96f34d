import pytest
from playwright.sync_api import expect

from tests.browser.steps import answer, button, expect_sent, link, start_match, type_numbers
from tests.server import Server

THREE_ROUNDS = "5 1 0 1  6 2 0 1  7 3 0 1"
FIRST_FORMAT = """{
  "draft": {"number": 2, "entries": [
    {"points": "12", "deduction": "", "stack": null}, {"points": "", "deduction": "", "stack": null}
  ]},
  "correction": null,
  "outbox": [{"action": "record", "number": 1, "submission": "a-b-c-d", "confirm": false,
    "scores": [{"points": 5, "deduction": 0}, {"points": 2, "stack": ["3", "WILD"]}]}],
  "parked": []
}"""


def recorded(server, match):
    return [played["side_scores"] for played in server.api("GET", f"/matches/{match}")["rounds"]]


def test_three_rounds_entered_with_no_network_count_once_after_the_tab_is_closed(device, server):
    page = device()
    match = start_match(page, singles=2)
    assert page.evaluate("[isSecureContext, 'serviceWorker' in navigator]") == [False, False]
    page.context.set_offline(True)
    type_numbers(page, THREE_ROUNDS)
    expect(page.locator("[data-live]")).to_have_text("Offline")
    expect(page.locator("#rounds .unsent")).to_have_count(3)
    expect(page.locator(".by-seats .sums .before")).to_have_text(["18", "3"])
    context = page.context
    page.close()
    context.set_offline(False)
    assert recorded(server, match) == []

    page = context.new_page()
    page.goto("/")
    expect(page.get_by_text("3 entries for Maya v Theo are not sent yet")).to_be_visible()
    link(page, "Open its pad").tap()
    expect_sent(page, 3)
    assert recorded(server, match) == [[5, 0], [6, 1], [7, 2]]


def test_rounds_left_on_a_tablet_by_the_first_release_are_still_sent(device, server):
    page = device()
    match = start_match(page, singles=2)
    page.evaluate(
        "([key, text]) => localStorage.setItem(key, text)",
        [f"splinkscore:pad:1:{match}", FIRST_FORMAT],
    )
    page.reload()
    expect(page.get_by_label("Maya’s pile count")).to_have_value("12")
    expect_sent(page, 1)
    assert recorded(server, match) == [[5, -2]]


def test_a_round_whose_answer_is_lost_or_is_a_sign_in_page_counts_once(device, server):
    page = device()
    match = start_match(page, singles=2)

    def lose_the_answer(route):
        request = route.request
        headers = request.all_headers() | {"host": f"venue.test:{server.port}"}
        path = f"/matches/{match}/rounds/"
        assert server.request("POST", path, request.post_data, headers)[0] == 200
        route.fulfill(body="<h1>Welcome to the hall's Wi-Fi</h1>")

    page.route("**/rounds/", lose_the_answer, times=1)
    with page.expect_response("**/rounds/"):
        type_numbers(page, "5 1 0 1")
    expect(page.locator("#unsent")).to_be_visible()
    expect(page.locator(".by-seats .sums .before")).to_have_text(["5", "0"])
    expect_sent(page, 1)
    assert recorded(server, match) == [[5, 0]]


def test_a_round_for_a_match_that_ended_meanwhile_is_kept_until_it_is_decided(device, server):
    page = device()
    match = start_match(page, target=30, singles=2)
    other = page.context.browser.new_context(storage_state=page.context.storage_state()).new_page()
    other.goto(page.url)
    page.context.set_offline(True)
    type_numbers(page, "30 1 0 1")
    expect(page.get_by_text("That was the last round")).to_be_visible()
    button(page, "Undo").tap()
    answer(page, "Undo round 1")
    expect(page.locator("h1")).to_have_text("Round 1")
    type_numbers(page, "5 1 0 1  6 2 0 1")
    type_numbers(other, "1 31 1 0")
    expect(other.locator(".winner")).to_be_visible()
    other.context.close()

    page.context.set_offline(False)
    expect(page.get_by_role("heading", name="Two versions of round 1")).to_be_visible()
    answer(page, "Keep the saved one")
    expect(page.get_by_role("dialog")).to_contain_text("This match is over")
    answer(page, "Keep it on this device")
    page.reload()
    button(page, "Decide").tap()
    expect(page.get_by_role("dialog")).to_contain_text("Round 2 is not saved")
    assert recorded(server, match) == [[0, 31]]


def test_an_undo_made_offline_asks_before_it_takes_someone_elses_round(device, server):
    page = device()
    match = start_match(page, singles=2)
    type_numbers(page, "21 8 0 1")
    expect_sent(page, 1)
    other = device(storage_state={"cookies": page.context.cookies()})
    other.goto(page.url)
    page.context.set_offline(True)
    for each in (page, other):
        button(each, "Undo").tap()
        answer(each, "Undo round 1")
        expect(each.locator("h1")).to_have_text("Round 1")
    type_numbers(other, "7 6 0 1")
    expect_sent(other, 1)
    page.context.set_offline(False)
    expect(page.get_by_role("dialog")).to_contain_text("changed on another device")
    answer(page, "Keep the saved one")
    expect_sent(page, 1)
    assert recorded(server, match) == [[7, 5]]


@pytest.mark.whole_chromium
@pytest.mark.slow
def test_on_localhost_the_pad_installs_stays_awake_and_opens_with_the_server_gone(device, tmp_path):
    with Server(tmp_path) as site:
        page = device(base_url=f"http://localhost:{site.port}")
        page.add_init_script("navigator.wakeLock.request = async () => { window.awake = true; }")
        page.goto("/")
        page.wait_for_function("() => navigator.serviceWorker.controller")
        match = start_match(page, singles=2)
        assert page.evaluate("awake")
        described = page.context.new_cdp_session(page).send("Page.getInstallabilityErrors")
        assert {error["errorId"] for error in described["installabilityErrors"]} <= {"in-incognito"}
        type_numbers(page, "5 1 0 1")
        expect_sent(page, 1)

        site.kill()
        page.goto("/daily/")
        assert link(page, "Try again").evaluate("link => link.href") == page.url
        page.goto("/")
        link(page, "Maya v Theo").tap()
        expect(page.locator("h1")).to_have_text("Round 2")
        type_numbers(page, "6 2 0 1")
        site.start()
        expect_sent(page, 2)
        assert recorded(site, match) == [[5, 0], [6, 1]]


def test_a_scoreboard_says_that_it_is_stale_and_catches_up(device, server):
    match, page = server.new_match(), device("phone")
    page.goto(f"/matches/{match}/")
    expect(page.locator("[data-live]")).to_have_attribute("data-state", "live")
    page.context.set_offline(True)
    expect(page.locator("[data-live]")).to_have_text("Offline")
    server.record(match, 1, (9, 0), (9, 0), (3, 1), (3, 1))
    page.context.set_offline(False)
    expect(page.locator(".total")).to_have_text(["18", "4"])
