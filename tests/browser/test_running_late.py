"""A day that runs late: a round fewer, lunch, and an early finish."""

import pytest
from playwright.sync_api import expect

from tests.browser.steps import answer, button, link, organise

NAMES = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal"]


@pytest.mark.slow
def test_the_day_is_cut_short_from_a_phone(server, device):
    page = device("phone")
    stages = [{"format": "swiss", "rounds": 5}, {"format": "single_elimination", "takes": 4}]
    entrants = [[name] for name in NAMES]
    event = organise(page, server, "desk", entrants=entrants, stages=stages, table_count=2)
    first = server.api("POST", f"{event}/start")["fixtures"][0]["match"]
    expect(page.locator("#day-end")).to_contain_text("Ends about")

    link(page, "Running late?").tap()
    page.locator("[value='1-rounds-4']").tap()
    expect(page.get_by_role("dialog")).to_contain_text("That saves about")
    answer(page, "Yes, go ahead")
    expect(page.get_by_text("The plan is changed.")).to_be_visible()
    assert server.api("GET", event)["stages"][0]["rounds"] == 4

    link(page, "Running late?").tap()
    button(page, "Hold the calls").tap()
    answer(page, "Yes, go ahead")
    expect(page.locator("#day-end")).to_contain_text("to play")
    button(page, "Let the calls go on").tap()
    expect(page.locator("#day-end")).to_contain_text("Ends about")

    server.record(first, 1, (9, 0), (4, 1), confirm=True)
    link(page, "Running late?").tap()
    button(page, "Finish now").tap()
    expect(page.get_by_role("dialog")).to_contain_text("Ann wins.")
    answer(page, "Yes, go ahead")
    expect(page.locator("#banner")).to_contain_text("Ann")
