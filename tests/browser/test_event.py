"""An event is shared, fills up, and its waiting list moves."""

import pytest
from playwright.sync_api import expect

from tests.browser.screens import faults
from tests.browser.steps import answer, button, link, organise
from tests.pictures import picture

ABOUT = "Our yearly SPLINK evening, for all ages. £3 a team.\n\nThere will be cake."


def sign_up(phone, event, label, player, partner):
    phone.goto(f"{event}/")
    link(phone, label).tap()
    phone.get_by_label("Your name").fill(player)
    phone.get_by_label("Your partner").fill(partner)
    button(phone, "Sign up").tap()


@pytest.mark.slow
def test_one_drops_out_and_the_next_moves_up(device, server):
    desk, first, second = device("laptop"), device("phone"), device("phone")
    details = {"name": "Summer Cup", "date": "2027-07-03", "place": "The Village Hall"}
    event = organise(desk, server, "details", entrants=[["Ann", "Bo"]], **details)
    desk.get_by_label("Start time").fill("19:30")
    desk.get_by_label("Description").fill(ABOUT)
    desk.get_by_label("Sign-up by link").check()
    desk.get_by_label("Most entrants").fill("2")
    file = {"name": "logo.png", "mimeType": "image/png", "buffer": b"no picture"}
    desk.get_by_label("Logo", exact=True).set_input_files(file)
    button(desk, "Save").click()
    expect(desk.get_by_text("That is not a PNG")).to_be_visible()
    desk.get_by_label("Logo", exact=True).set_input_files(file | {"buffer": picture()})
    button(desk, "Save").click()
    expect(desk.get_by_alt_text("The event’s logo")).to_be_visible()
    expect(desk.get_by_label("Description")).to_have_value(ABOUT)

    second.clock.install()
    second.goto(f"{event}/")
    expect(second.get_by_text("1 place left")).to_be_visible()
    sign_up(first, event, "Sign up", "Cy", "Di")
    expect(second.get_by_text("Full", exact=True)).to_be_visible()
    assert faults(second) == []
    sign_up(second, event, "Join the waiting list", "Ed", "Flo")
    expect(second.get_by_text("1st on the waiting list")).to_be_visible()
    assert faults(second) == []

    button(first, "Drop out").tap()
    answer(first, "Yes, go ahead")
    expect(first.get_by_text("You have dropped out")).to_be_visible()
    second.clock.fast_forward(16_000)
    expect(second.get_by_text("You have a place")).to_be_visible()
