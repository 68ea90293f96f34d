"""Fourteen people play five matches from one phone. One comes late, and one goes home early."""

import re

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser.screens import faults
from tests.browser.steps import answer, button, link

REGULARS = "Ann Bo Cy Di Ed Flo Gus Hal Ivy Jo Kit Lou Max"
LATE = "Nia"


def tap(target):
    target.tap()
    target.page.wait_for_load_state()


def start_night(page, names):
    """Returns how many taps it took from the front page."""
    page.goto("/")
    steps = [link(page, "Tuesdays"), link(page, "Start a night")]
    steps += [page.get_by_role("checkbox", name=name, exact=True) for name in names]
    for step in steps:
        tap(step)
    return len(steps)


def score_a_table(page):
    tap(page.locator("#now .night-table.open").first)
    expect(page.locator("[name=total_0]")).to_be_focused()
    page.keyboard.type("104")
    page.locator("[name=total_1]").fill("67")
    page.keyboard.press("Enter")
    page.wait_for_url(re.compile(r"/nights/\w+/$"))


def play(page, heading):
    expect(page.locator("h1")).to_have_text(heading)
    for _table in range(page.locator("#now .night-table.open").count()):
        score_a_table(page)


@pytest.mark.slow
def test_a_night_and_the_next(device):
    page, everyone = device("phone", timezone_id="Asia/Tokyo"), [*REGULARS.split(), LATE]
    page.goto("/clubs/")
    page.get_by_label("The club’s name").fill("Tuesdays")
    page.get_by_label("Names").fill(", ".join(REGULARS.split()))
    page.get_by_label("The club’s name").press("Enter")
    expect(link(page, "Start a night")).to_be_visible()

    start_night(page, REGULARS.split())
    closes = page.evaluate("new Date(Date.now() + 4 * 3600e3).toTimeString().slice(0, 5)")
    page.get_by_label("The hall closes at").fill(closes)
    page.get_by_text("Change it?").tap()
    page.get_by_label("How many matches each?").fill("5")
    found = faults(page)
    tap(button(page, "Go"))
    expect(page.locator("#time")).to_contain_text("more matches fit after this")
    expect(page.locator("[name=closing_time]")).to_have_value(closes)

    watcher = device("phone")
    watcher.goto(page.locator("#share input").first.input_value())
    play(page, "Match 1 of 5")
    expect(watcher.locator("h1")).to_have_text("Match 2 of 5")
    watcher.close()

    score_a_table(page)
    found += faults(page)
    tap(link(page, "Who is here"))
    page.get_by_label("A new face’s name").fill(LATE)
    tap(button(page, "Add"))
    expect(page.locator("#sitting-out")).to_contain_text(LATE)
    play(page, "Match 2 of 5")
    expect(page.locator("#now .night-tables")).to_contain_text(LATE)
    play(page, "Match 3 of 5")

    tap(link(page, "Who is here"))
    tap(button(page, "Leaves : Gus"))
    expect(page.get_by_text("Has left")).to_be_visible()
    found += faults(page)
    tap(link(page, "Back to the tables"))
    expect(page.locator("#now")).not_to_contain_text("Gus")
    play(page, "Match 4 of 5")
    play(page, "Match 5: the last")

    expect(page.locator("#winner")).to_contain_text("Winner of the night")
    expect(page.locator("#standings tbody tr")).to_have_count(14)
    page.get_by_text("See or correct earlier scores").tap()
    tap(page.locator("#played .night-table").first)
    page.locator("[name=total_1]").fill("120")
    found += faults(page, axe=False)
    tap(button(page, "Save"))
    answer(page, "Yes, go ahead")
    expect(page.locator("#played .won").first).to_contain_text("120")
    found += faults(page, axe=False)
    assert found == []

    taps = start_night(page, everyone) + 1
    tap(button(page, "Go"))
    expect(page.locator("h1")).to_have_text("Match 1 of 5")
    expect(page.locator("[name=closing_time]")).to_have_value(closes)
    assert taps == 3 + len(everyone)

    score_a_table(page)
    tap(button(page, "Finish now"))
    answer(page, "Yes, go ahead")
    tap(link(page, "League table"))
    its_nights = page.locator("section", has=page.get_by_role("heading", name="Its nights"))
    expect(its_nights.last.get_by_role("listitem")).to_have_count(2)
    # Only one table had a score on the second night.
    expect(page.locator("ol.ladder summary", has_text="2 nights")).to_have_count(4)
    expect(page.locator("ol.ladder summary", has_text="1 night")).to_have_count(10)

    tap(link(page, "Share the table"))
    expect(page.get_by_label("As text")).to_have_value(re.compile("After 2 nights"))
    with page.expect_download() as saved:
        button(page, "Save the picture").tap()
    with Image.open(saved.value.path()) as picture:
        assert (picture.format, picture.height > picture.width) == ("PNG", True)
