import re

import pytest
from playwright.sync_api import expect

from tests.browser.screens import faults
from tests.browser.steps import (
    USUAL,
    answer,
    become_first_organiser,
    button,
    expect_live,
    link,
    scorekeeper_link,
    tab,
    tap,
    type_numbers,
)
from tests.server import Server

TEAMS = ["Owls", "Foxes", "Bears", "Hares", "Wolves", "Élans"]
ROSTER = "Sign-ups (demo)\n\nClub;Player 1;Player 2\n" + "".join(
    f"{t};{t} 1;{t} 2\n" for t in TEAMS
)
CUT_SHORT = """() => [...document.querySelectorAll(".slide .clip")]
  .filter((e) => e.scrollWidth > e.clientWidth + 1 || e.scrollHeight > e.clientHeight * 1.2)
  .map((e) => e.textContent)"""


def set_up(desk, tmp_path):
    """Six teams from a file, in two groups and then a double elimination of four."""
    link(desk, "New tournament").click()
    desk.get_by_label("Name").fill("Winter Open")
    button(desk, "30").click()
    button(desk, "Next: add the entrants").click()
    link(desk, "Import a file").click()
    (file := tmp_path / "sign-ups.csv").write_bytes(ROSTER.encode("cp1252"))
    desk.get_by_label("Choose a file").set_input_files(file)
    button(desk, "Preview").click()
    desk.get_by_label("Column A").select_option("Team")
    expect(desk.locator(".read b")).to_have_text(TEAMS)
    yield
    button(desk, "Save 6 entrants").click()
    expect(desk.get_by_text("Added 6 entrants")).to_be_visible()

    tab(desk, "Draw")
    link(desk, "Change the format").click()
    desk.wait_for_url("**/format/")
    link(desk, "Change").click()
    desk.wait_for_url("**/format/1/")
    link(desk, "Round robin").click()
    desk.get_by_label("Groups").fill("2")
    yield
    button(desk, "Save this stage").click()
    link(desk, "Add a stage").click()
    link(desk, "Double elimination").click()
    expect(desk.get_by_label("Second final")).to_be_checked()
    button(desk, "Save this stage").click()
    desk.wait_for_url("**/format/")
    tab(desk, "Details")
    desk.get_by_label("Tables in the room").fill("1")
    button(desk, "Save").click()
    expect(desk.get_by_text("Saved.")).to_be_visible()
    tab(desk, "Draw")
    button(desk, "Start the tournament").click()


def score_next(tablet, *teams):
    """The first team wins."""
    expect(tablet.locator(".at-table .clip")).to_have_text([re.compile(team) for team in teams])
    link(tablet, "Keep score").tap()
    expect_live(tablet)
    tap(tablet, USUAL)
    button(tablet, "Save round 1").tap()
    expect(tablet.locator(".winner")).to_contain_text(teams[0])
    link(tablet, "Next match").tap()


@pytest.mark.slow
def test_groups_into_double_elimination_with_a_no_show_a_withdrawal_and_a_correction(
    device, tmp_path
):
    with Server(tmp_path) as site:
        desk, tablet, phone = device("laptop", site), device(site=site), device("phone", site)
        become_first_organiser(desk, site)
        found = [fault for _pause in set_up(desk, tmp_path) for fault in faults(desk)]
        scorekeeper_link(desk)
        link(desk, "Papers").click()
        link(desk, "Table cards").click()
        tablet.goto(desk.locator(".table-card").get_attribute("data-link"))
        desk.go_back()
        tab(desk, "Desk")
        phone.goto("/")
        link(phone, "Winter Open").tap()
        link(phone, "Find me").tap()
        phone.get_by_role("searchbox").fill("elans 2")
        mine = phone.locator("#everyone li:visible")
        expect(mine).to_contain_text("No. 1 in the queue")

        # Group A is Owls, Hares and Wolves. Group B is Foxes, Bears and Élans.
        score_next(tablet, "Hares", "Wolves")
        expect(mine).to_contain_text("Table 1")
        expect(desk.locator("#floor")).to_contain_text("Élans")
        found += faults(desk) + faults(tablet) + faults(phone)
        desk.locator("#floor .call").click()
        desk.get_by_label("Élans is absent").check()
        found += faults(desk)
        button(desk, "Save absences").click()
        # On the one table, those who have just played let the other group go first.
        for teams in ("Foxes Élans", "Owls Wolves", "Foxes Bears", "Owls Hares", "Owls Bears"):
            score_next(tablet, *teams.split())
        expect(mine).to_contain_text("Place 5")
        for teams in ("Foxes Hares", "Owls Foxes"):
            score_next(tablet, *teams.split())

        # It was Bears who beat Owls, and the winners' final has been played since.
        link(desk, "All matches").click()
        link(desk, "Match 7").click()
        link(desk, "Correct a round").click()
        expect_live(desk)
        desk.locator("#rounds button").first.click()
        desk.keyboard.type("1")
        desk.get_by_label("Bears 1’s pile count").click()
        type_numbers(desk, "40")
        expect(desk.get_by_role("dialog")).to_contain_text(
            "Owls v Foxes (Winners’ final) becomes void"
        )
        answer(desk, "Yes, change it")
        expect(tablet.locator(".at-table")).to_contain_text("Owls")

        desk.goto("/organise/")
        link(desk, "Winter Open").click()
        tab(desk, "Entrants")
        link(desk, "Edit Hares").click()
        button(desk, "Withdraw").click()
        for teams in ("Bears Foxes", "Foxes Owls", "Bears Foxes"):
            score_next(tablet, *teams.split())
        expect(tablet.locator(".at-table")).to_contain_text("The tournament is over")
        link(phone, "Standings").tap()
        final = phone.locator("ol.lines li .grow b")
        expect(final).to_have_text(["Bears", "Foxes", "Owls", "Hares", "Wolves", "Élans"])
        assert found + faults(phone) == []
        assert "Traceback" not in site.log


def test_the_tv_pages_through_sixty_names_and_follows_the_day_unattended(device, server):
    entrants = [[f"Wilhelmina Featherstonehaugh {n}"] for n in range(1, 61)]
    body = {"name": "Hall", "entrants": entrants, "stages": [{"format": "swiss"}]}
    event = server.api("POST", "/tournaments", body)
    api, tv = f"/tournaments/{event['id']}", device("tv")
    tv.clock.install()
    tv.goto(event["url"] + "tv/")
    server.api("POST", f"{api}/start")
    server.api("POST", f"{api}/clock", {"action": "start", "minutes": 30})
    expect(tv.get_by_role("timer")).to_have_text(re.compile(r"(29|30):\d\d"))

    names, titles = set(), set()
    count = int(tv.locator("#slides").get_attribute("data-count"))
    for number in range(1, count + 1):
        expect(tv.locator("#position")).to_have_text(f"{number} / {count}")
        titles.add(tv.locator(".slide:visible > h2").inner_text())
        names |= set(tv.locator(".names-slide:visible .clip").all_inner_texts())
        assert tv.locator("main").evaluate("main => main.scrollHeight <= main.clientHeight")
        assert tv.locator(".slide:visible").evaluate("slide => slide.style.zoom >= 0.6")
        assert tv.evaluate(CUT_SHORT) == []
        tv.clock.run_for(10_000)
    assert titles == {"On the tables now", "Where do I play?", "Standings"}
    assert (count, len(names)) == (6, 60)
    assert faults(tv) == []
