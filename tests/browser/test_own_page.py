"""A day with no tablets: one table scores on a phone, and the desk types in the other's sheet."""

import pytest
from playwright.sync_api import expect

from tests.browser.screens import faults
from tests.browser.steps import button, link, organise, type_numbers

COUNT_NOTES = """window.notes = 0;
const { start } = OscillatorNode.prototype;
OscillatorNode.prototype.start = function (at) { window.notes++; start.call(this, at); };"""
TEAMS = [[f"{name} 1", f"{name} 2"] for name in ("Owl", "Fox", "Bear", "Hare")]


@pytest.mark.slow
def test_a_sheet_calls_a_phone_which_scores_its_match_and_is_disputed(server, device):
    desk, fox, bear = device("laptop"), device("phone"), device("phone")
    details = {"table_count": 1, "self_scoring": True, "options": {"target": 30}}
    path = organise(desk, server, "desk", entrants=TEAMS, **details)
    server.api("POST", f"{path}/start")
    links = server.api("GET", f"{path}/private-links")
    fox.add_init_script(COUNT_NOTES)
    for phone, own in ((fox, links[1]), (bear, links[2])):
        phone.goto("/go/" + own["url"].partition("/go/")[2])
    expect(fox.locator("#now")).to_contain_text("min to wait")
    button(fox, "Chime when I am called").tap()
    assert fox.evaluate("notes") == 2

    desk.reload()
    link(desk, "Type in sheets").click()
    expect(desk.get_by_label("Round 1, Owl 1")).to_be_focused()
    desk.keyboard.type("120908374" + "11-0\n10\nx\n14-2\n\n")
    wrong = desk.get_by_label("Round 2, Hare 1")
    expect(wrong).to_have_attribute("aria-invalid", "true")
    expect(wrong).to_be_focused()
    assert faults(desk) == []
    desk.reload()
    expect(desk.locator(".so-far:visible")).to_have_text(["21", "8", "42", "20", "", ""])
    wrong.fill("3-9")
    desk.keyboard.type("\n\n\n")
    expect(desk.get_by_text("Match 1 is saved: Owl 1 & Owl 2 42")).to_be_visible()
    expect(desk.get_by_role("heading", name="Match 2 · Table 1")).to_be_visible()

    expect(fox.locator("#now.called")).to_contain_text("Table 1")
    assert fox.evaluate("notes") == 10
    assert faults(fox) == []
    link(desk, "Back to the desk").click()
    desk.get_by_text("Make an announcement").click()
    desk.locator("#announce").fill("Lunch at one")
    button(desk, "Announce").click()
    expect(bear.locator("#announcement")).to_contain_text("Lunch at one")
    expect(desk.locator("[name=take_down]")).to_be_attached()

    link(fox, "Score my match").tap()
    expect(fox.locator("#announcement")).to_contain_text("Lunch at one")
    button(fox, "OK").tap()
    type_numbers(fox, "20 20 5 5 0 0 6 6")
    expect(link(fox, "My page")).to_be_visible()
    link(bear, "Dispute this result").tap()
    bear.get_by_label("What is wrong?").fill("We had 15")
    button(bear, "Tell the desk").tap()
    expect(desk.locator("#decisions")).to_contain_text("We had 15")
    button(desk, "Settle on this result").click()
    expect(bear.locator("#results")).to_contain_text("Settled by the desk")
