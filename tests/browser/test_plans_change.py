"""An event fills up, runs late, is scored with no tablets, and still ends with a champion."""

import pytest
from playwright.sync_api import expect

from tests.browser.screens import faults
from tests.browser.steps import (
    answer,
    button,
    expect_live,
    link,
    organise,
    tab,
    type_numbers,
)
from tests.pictures import picture

ABOUT = "Our yearly SPLINK evening, for all ages. £3 a team.\n\nThere will be cake."


def invite(desk):
    desk.get_by_label("Description").fill(ABOUT)
    desk.get_by_label("Sign-up by link").check()
    desk.get_by_label("Most entrants").fill("16")
    desk.get_by_label("Players keep score").check()
    file = {"name": "logo.png", "mimeType": "image/png", "buffer": b"no picture"}
    desk.get_by_label("Logo", exact=True).set_input_files(file)
    button(desk, "Save").click()
    expect(desk.get_by_text("That is not a PNG")).to_be_visible()
    desk.get_by_label("Logo", exact=True).set_input_files(file | {"buffer": picture()})
    button(desk, "Save").click()
    expect(desk.get_by_alt_text("The event’s logo")).to_be_visible()
    expect(desk.get_by_label("Description")).to_have_value(ABOUT)


def sign_up(phone, event, label, player, partner):
    phone.goto(f"{event}/")
    link(phone, label).tap()
    phone.get_by_label("Your name").fill(player)
    phone.get_by_label("Your partner").fill(partner)
    button(phone, "Sign up").tap()
    expect(phone.locator(".own-place")).to_contain_text(player)


def sign_up_others(server, event, numbers):
    for n in numbers:
        server.api("POST", f"{event}/sign-ups", {"entrant": [f"A{n}", f"B{n}"]})


def score_the_rest(server, event):
    """The first side wins, each by a margin of its own and by less than the phones do."""
    for fixture in server.api("GET", event)["fixtures"]:
        if fixture["status"] == "ready":
            winners = (15, 0), (15 + fixture["number"], 0)
            server.record(fixture["match"], 1, *winners, (5, 1), (5, 1), confirm=True)


@pytest.mark.slow
def test_twenty_teams_sign_up_for_sixteen_places_and_the_day_is_cut_short(server, device):
    desk, ann, cy, ed = (device("phone") for _person in range(4))
    plan = {"stages": [{"format": "swiss", "rounds": 3}], "options": {"target": 30}}
    event = organise(desk, server, "details", date="2027-07-03", **plan)
    invite(desk)

    sign_up(ann, event, "Sign up", "Ann", "Bo")
    sign_up(cy, event, "Sign up", "Cy", "Di")
    sign_up_others(server, event, range(3, 17))
    ed.clock.install()
    sign_up(ed, event, "Join the waiting list", "Ed", "Flo")
    sign_up_others(server, event, range(18, 21))
    expect(ed.get_by_text("1st on the waiting list")).to_be_visible()
    found = faults(ed)
    button(cy, "Drop out").tap()
    answer(cy, "Yes, go ahead")
    expect(cy.get_by_text("You have dropped out")).to_be_visible()
    link(cy, "The event’s page").tap()
    expect(cy.get_by_text("Full, with 3 waiting")).to_be_visible()
    found += faults(cy)
    ed.clock.fast_forward(16_000)
    expect(ed.get_by_text("You have a place")).to_be_visible()

    tab(desk, "Entrants")
    expect(desk.get_by_role("heading", name="16 entrants")).to_be_visible()
    link(desk, "Preview the draw").tap()
    button(desk, "Start the tournament").tap()
    link(desk, "Run the day").tap()
    link(desk, "Running late?").tap()
    desk.locator("[value='1-rounds-2']").tap()
    expect(desk.get_by_role("dialog")).to_contain_text("That saves about")
    answer(desk, "Yes, go ahead")
    expect(desk.get_by_text("The plan is changed.")).to_be_visible()

    # Ann's team is at table 1, and Ed's at table 8.
    for phone in (ann, ed):
        phone.reload()
        link(phone, "My page").tap()
        link(phone, "Score my match").tap()
        expect_live(phone)
        type_numbers(phone, "35 35 5 5 0 0 6 6")
        link(phone, "My page").tap()
    link(desk, "Type in sheets").tap()
    expect(desk.get_by_label("Round 1, A3")).to_be_focused()
    desk.keyboard.type("20-0\n20-0\n4-2\n4-2\n\n")
    expect(desk.get_by_text("Match 2 is saved: A3 & B3 40")).to_be_visible()
    link(desk, "Back to the desk").tap()

    link(desk, "Running late?").tap()
    button(desk, "Hold the calls").tap()
    answer(desk, "Yes, go ahead")
    expect(desk.locator("#day-end")).to_contain_text("to play")
    score_the_rest(server, event)
    expect(desk.locator("#queue")).to_contain_text("Swiss round 2")
    button(desk, "Let the calls go on").tap()
    expect(ann.locator("#now.called")).to_contain_text("Table 1")
    score_the_rest(server, event)

    expect(desk.locator("#banner")).to_contain_text("Ann & Bo")
    expect(cy.locator("#banner")).to_contain_text("Ann & Bo")
    ended = server.api("GET", event)
    assert (ended["status"], len(ended["fixtures"])) == ("finished", 16)
    assert found == []
