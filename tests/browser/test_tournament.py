import re

import pytest
from playwright.sync_api import expect

from tests.browser.screens import faults
from tests.browser.steps import (
    USUAL,
    become_first_organiser,
    button,
    expect_live,
    link,
    scorekeeper_link,
    tap,
)
from tests.server import Server

TEAMS = ["Owls", "Foxes", "Bears", "Hares", "Wolves"]


@pytest.mark.slow
def test_five_teams_from_first_start_to_the_title(device, tmp_path):
    with Server(tmp_path) as site:
        desk, tablet, spectator = device(site=site), device(site=site), device("tv", site)
        become_first_organiser(desk, site)
        link(desk, "New tournament").tap()
        desk.get_by_label("Name").fill("Winter Open")
        button(desk, "30").tap()
        button(desk, "Next: add the entrants").tap()
        lines = (f"{team}: {team} One & {team} Two" for team in [*TEAMS[1::-1], *TEAMS[2:]])
        desk.get_by_label("Teams, one a line").fill("\n".join(lines))
        button(desk, "Add").tap()
        button(desk, "Move Owls up").tap()
        expect(desk.locator("#seeds li b")).to_have_text(TEAMS)
        found = faults(desk)

        spectator.goto("/")
        link(spectator, "Winter Open").click()
        expect_live(spectator)
        spectator.evaluate("window.neverReloaded = true")
        link(desk, "Preview the draw").tap()
        expect(button(desk, "Start the tournament")).to_be_visible()
        found += faults(desk)
        button(desk, "Start the tournament").tap()
        expect(spectator.locator(".fixture.ready")).to_have_count(2)

        tablet.goto(scorekeeper_link(desk))
        found += faults(desk)
        for played in range(1, 5):
            tablet.locator(".call.ready").first.tap()
            expect_live(tablet)
            tap(tablet, USUAL)
            button(tablet, "Save round 1").tap()
            expect(spectator.locator("a.fixture.finished")).to_have_count(played)
            link(tablet, "Next match").tap()

        expect(spectator.locator(".champion")).to_have_text(re.compile(r"SPLINK MASTER\s+Owls"))
        assert spectator.evaluate("neverReloaded")
        spectator.locator(".champion").click()
        link(spectator, "Certificate").click()
        expect(spectator.locator(".holder")).to_have_text("Owls")
        assert found == []
        assert "Traceback" not in site.log


def test_a_player_is_found_among_128_on_a_phone_and_their_path_is_lit(device, server):
    entrants = [[f"Player {n}"] for n in range(127)] + [["Zoë O’Ång"]]
    event = server.api("POST", "/tournaments", {"name": "Big", "entrants": entrants})
    server.api("POST", f"/tournaments/{event['id']}/start")
    page = device("phone")
    page.goto(event["url"])
    link(page, "Semi-finals").tap()
    page.get_by_role("searchbox").fill("zoe o'ang")
    button(page, "Zoë O’Ång").tap()
    expect(page.locator(".slot.lit")).to_be_in_viewport()
    expect(page.locator(".cell.lit")).to_have_count(7)

    page.goto(event["url"] + "print/")
    assert len(re.findall(rb"/Type /Page\b", page.pdf())) == page.locator(".paper").count() == 9
