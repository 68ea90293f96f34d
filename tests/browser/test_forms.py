"""Forms, used in a hurry: Back, Reload, two taps and no network."""

import pytest
from playwright.sync_api import expect

from tests.browser.history import MARK, browser_with_cache, go
from tests.browser.screens import faults
from tests.browser.steps import answer, button, link, organise, tap_twice
from tests.server import eventually

TEAMS = [[f"A{n}", f"B{n}"] for n in range(1, 23)]


@pytest.fixture(scope="module")
def browser():
    with browser_with_cache() as launched:
        yield launched


@pytest.fixture
def page(device, wifi):
    page = device(site=wifi)
    page.context.add_init_script(MARK)
    return page


def names(page):
    return page.locator("#seeds li b")


def test_teams_are_added_after_a_button_in_the_list_and_the_page_reloads(page, server):
    organise(page, server, "entrants", entrants=TEAMS[:2])
    address = page.url
    page.get_by_label("Teams, one a line").fill("Cy & Di\nEd & Flo")
    button(page, "Move A2 & B2 up").tap()
    expect(names(page)).to_have_text(["A2 & B2", "A1 & B1"])
    assert page.url == address
    button(page, "Add").tap()
    expect(names(page)).to_have_text(["A2 & B2", "A1 & B1", "Cy & Di", "Ed & Flo"])
    expect(page.get_by_label("Teams, one a line")).to_be_empty()
    place = names(page).first.bounding_box()
    button(page, "Move Ed & Flo up").tap()
    expect(names(page).last).to_have_text("Cy & Di")
    assert names(page).first.bounding_box() == place
    assert page.reload().status == 200

    tap_twice(button(page, "Remove A1 & B1"))
    expect(page.get_by_role("dialog")).to_contain_text("A1 & B1 will be taken off the list")
    answer(page, "Yes, go ahead")
    expect(names(page)).to_have_text(["A2 & B2", "Ed & Flo", "Cy & Di"])


def test_every_quick_tick_counts_before_the_next_page_shows(page, server):
    event = organise(page, server, "entrants", entrants=TEAMS, check_in=True)
    ticks = page.locator(".tick")
    expect(ticks.first.locator("svg")).to_be_hidden()
    assert faults(page) == []
    ticks.evaluate_all("(all) => [...all, all[0], all[1], all[1]].forEach((each) => each.click())")
    link(page, "Preview the draw").tap()
    expect(page.get_by_text("21 entrants")).to_be_visible()
    here = [entrant["checked_in"] for entrant in server.api("GET", event)["standings"]]
    assert here == [False] + [True] * 21


def test_back_and_other_names_start_another_match(page):
    page.goto("/matches/new/")
    page.locator("[name=name_0]").fill("Maya")
    button(page, "Start scoring").tap()
    expect(page.locator(".sheet")).to_contain_text("Maya")
    pads = {page.url}
    for name in ("Zed", "Zed"):
        assert go(page, -1)
        page.locator("[name=name_0]").fill(name)
        page.wait_for_timeout(400)  # or it is the second half of a double tap
        button(page, "Start scoring").tap()
        expect(page.locator(".sheet")).to_contain_text(name)
        pads.add(page.url)
    assert len(pads) == 3


def test_a_double_tap_and_a_lost_answer_each_make_one_link(page, server, wifi):
    organise(page, server, "people")
    tap_twice(button(page, "Make a scorekeeper link"))
    expect(page.get_by_role("heading", name="Scorekeepers", level=3)).to_have_count(1)

    wifi.lose_answers()
    page.get_by_label("Who is it for?").fill("Hall")
    button(page, "Make a scorekeeper link").tap()
    expect(page.get_by_role("dialog")).to_contain_text("No connection")
    wifi.restore()
    answer(page, "Try again")
    expect(page.locator(".link-card h3")).to_have_text(["Scorekeepers", "Hall", "Watch live"])


def test_a_list_typed_with_no_network_stays_on_the_page(page, server, wifi):
    organise(page, server, "entrants")
    page.get_by_label("Teams, one a line").fill("Cy & Di")
    wifi.cut()
    button(page, "Add").tap()
    answer(page, "Not now")
    expect(page.get_by_text("this page may be out of date")).to_be_visible()
    wifi.restore()
    button(page, "Add").tap()
    expect(names(page)).to_have_text(["Cy & Di"])
    expect(page.get_by_text("this page may be out of date")).to_be_hidden()


def test_a_list_typed_while_signed_out_is_kept_for_after_signing_in(page, server):
    organise(page, server, "entrants")
    page.get_by_label("Teams, one a line").fill("Cy & Di")
    cookies = page.context.cookies()
    page.context.clear_cookies(name="splinkscore_session")
    button(page, "Add").tap()
    page.wait_for_timeout(400)  # or it is the second half of a double tap
    with page.context.expect_page() as other:
        link(page, "Sign in, in a new tab").tap()
    expect(other.value.get_by_label("Password")).to_be_visible()
    page.context.add_cookies(cookies)
    page.bring_to_front()
    answer(page, "Try again")
    expect(names(page)).to_have_text(["Cy & Di"])


def test_what_is_typed_survives_another_game_a_preview_and_reload(page, server):
    page.goto("/matches/new/")
    page.locator("[name=name_0]").fill("Maya")
    link(page, "Deck Splash").tap()
    page.wait_for_url("**game=deck_splash")
    expect(page.locator("[name=name_0]")).to_have_value("Maya")

    organise(page, server, "entrants/import")
    paste = page.get_by_label("Or paste from a spreadsheet")
    paste.fill("Cy & Di")
    button(page, "Preview").tap()
    expect(button(page, "Save 1 entrant")).to_be_visible()
    page.reload()
    page.get_by_text("Change the list").tap()
    expect(page.get_by_label("Mend it here")).to_have_value("Cy & Di\n")
    page.get_by_label("Mend it here").fill("Cy & Di\nEd & Flo")
    button(page, "Preview again").tap()
    expect(button(page, "Save 2 entrants")).to_be_visible()


def test_a_yes_does_not_cover_what_was_decided_while_the_question_was_open(page, server):
    event = organise(page, server, "draw", entrants=TEAMS[:4])
    first = server.api("POST", f"{event}/start")["standings"][0]["id"]
    page.reload()
    button(page, "Take the draw back").tap()
    expect(page.get_by_role("dialog")).to_be_visible()
    server.api("POST", f"{event}/entrants/{first}/withdraw", {})
    answer(page, "Yes, go ahead")
    expect(page.get_by_role("dialog")).to_contain_text("The withdrawal of A1 & B1")
    answer(page, "Yes, go ahead")
    expect(page.get_by_label("Teams, one a line")).to_be_visible()


def test_a_saved_edit_comes_back_from_history_as_it_is_stored_now(page, server):
    event = organise(page, server, "entrants", entrants=TEAMS[:2])
    link(page, "Edit A1 & B1").tap()
    page.get_by_label("Team name").fill("Owls")
    button(page, "Save").tap()
    expect(names(page).first).to_have_text("Owls")
    first = server.api("GET", event)["standings"][0]["id"]
    server.api("PATCH", f"{event}/entrants/{first}", {"name": "Hawks"})
    assert go(page, -1)
    expect(page.get_by_label("Team name")).to_have_value("Hawks")
    assert go(page, -1)
    expect(names(page).first).to_have_text("Hawks")


def test_a_refused_ruling_keeps_its_form(page, server):
    event = organise(page, server, "draw", entrants=TEAMS[:2])
    button(page, "Start the tournament").tap()
    link(page, "Desk").tap()
    page.locator(".call").tap()
    page.locator("[name=order]").first.select_option(label="A2 & B2")
    button(page, "Record this order").tap()
    answer(page, "OK")
    page.locator("[name=order]").last.select_option(label="A1 & B1")
    button(page, "Record this order").tap()
    eventually(lambda: server.api("GET", event)["status"] == "finished")
    assert server.api("GET", event)["standings"][0]["name"] == "A2 & B2"


def test_the_clock_is_right_on_a_page_that_the_browser_stored_earlier(page, server):
    event = organise(page, server, "draw", entrants=TEAMS[:2])
    server.api("POST", f"{event}/start")
    server.api("POST", f"{event}/clock", {"action": "start", "minutes": 30})
    page.goto(f"{event}/tables/")
    # An unload handler keeps a page out of the back/forward cache, so its HTML is read again.
    page.evaluate("onunload = () => {}")
    page.goto("/rules/splink/")
    # Ten minutes pass, with no socket to tell the page the server's time.
    page.context.route_web_socket("**/ws/**", lambda socket: None)
    page.context.add_init_script("{ const now = Date.now; Date.now = () => now() + 600_000 }")
    assert not go(page, -1)
    assert page.locator("[data-ends]").inner_text()[:3] in ("19:", "20:")
