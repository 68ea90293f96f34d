"""A season's owner and one of its players, from an empty site to a claimed record."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.screens import faults
from tests.browser.steps import become_first_organiser, button, choose, link
from tests.server import Server

LONG = "W" * 60


def play_event(site, name, *teams):
    """By another organiser, through the API. The first side wins every match."""
    body = {"name": name, "options": {"target": 30}, "entrants": teams}
    path = f"/tournaments/{site.api('POST', '/tournaments', body)['id']}"
    site.api("POST", f"{path}/start")
    while ready := [f for f in site.api("GET", path)["fixtures"] if f["status"] == "ready"]:
        site.record(ready[0]["match"], 1, (20, 0), (18, 0), (9, 2), (7, 4))
    return path


@pytest.mark.slow
def test_a_season_is_run_and_a_record_is_claimed(device, tmp_path):
    with Server(tmp_path) as site:
        owner, child, found = device(site=site), device("phone", site=site), []

        def check(page, words):
            expect(page.get_by_text(words).first).to_be_visible()
            found.extend(faults(page))

        become_first_organiser(owner, site)
        link(owner, "Seasons").tap()
        check(owner, "The road to the title starts here")
        link(owner, "Start a season").tap()
        owner.get_by_label("Name").fill("County Season")
        owner.get_by_label("Regions, one a line").fill(f"North\n{LONG[:30]}")
        owner.get_by_label("Places in the final").fill("2")
        choose(owner, "Teams")
        check(owner, "New season")
        button(owner, "Next: gather the events").tap()
        expect(owner.get_by_text("Once an event is over")).to_be_visible()

        [season] = site.api("GET", "/seasons")
        path = f"/seasons/{season['id']}"
        spring = play_event(site, "Spring Cup", ["Maya", "Theo"], ["Ruth", "Eli"], [LONG, "Bo"])
        region = site.api("GET", path)["regions"][0]["id"]
        site.api("POST", f"{path}/events", {"tournament": spring[-12:], "region": region})
        owner.reload()
        button(owner, "Accept").tap()
        link(owner, "Run the season").tap()

        laptop = play_event(site, "Laptop Cup", ["maya", "Theo"], ["Ruthie", "Eli"])
        file = tmp_path / "tournament.json"
        file.write_text(json.dumps(site.api("GET", f"{laptop}/export/tournament.json")))
        link(owner, "Add or import an event").tap()
        check(owner, "Where is it played?")
        owner.get_by_label("run on another computer").set_input_files(file)
        button(owner, "Enter it").tap()
        owner.get_by_role("group", name="Ruthie Ruthie").get_by_role("radio", name="Ruth").check()
        check(owner, "Have they played before?")
        button(owner, "Match these players").tap()
        expect(owner.get_by_text("Matched 4 players.")).to_be_visible()

        link(owner, "Run the season").tap()
        button(owner, "Build the final").tap()
        owner.get_by_role("button", name="Declines : Ruth & Eli").tap()
        check(owner, "Not coming")
        link(owner, "Details and regions").tap()
        check(owner, "Delete the season")
        owner.go_back()
        link(owner, "Run the final").tap()
        expect(owner.locator(".entrants > li")).to_contain_text(["Maya & Theo", f"{LONG} & Bo"])

        child.goto(f"{path}/")
        child.get_by_text("Maya & Theo").tap()
        check(child, "1st of 3")
        link(child, "Their record").tap()
        check(child, "Head to head")
        link(child, "Maya").tap()
        check(child, "Best partner")
        link(child, "This is me, or my child").tap()
        link(child, "Make a player’s account").tap()
        child.get_by_label("Username").fill("speedy")
        for field in ("password1", "password2"):
            child.locator(f"[name={field}]").fill("a long test password")
        check(child, "ask a grown-up")
        button(child, "Make my account").tap()
        child.get_by_label("How will the organiser know").fill("I play with Theo.")
        check(child, "Claim the record of Maya")
        choose(child, "Mine")
        button(child, "Ask the organiser").tap()
        expect(child.get_by_text("Waiting for an organiser")).to_be_visible()

        owner.goto("/organise/players/")
        check(owner, "I play with Theo.")
        button(owner, "Approve").tap()
        link(owner, "Maya").tap()
        check(owner, "Claimed by speedy")
        child.reload()
        check(child, "Hello, speedy")
        link(child, "Name and privacy").tap()
        child.get_by_label("Hide the name everywhere").check()
        button(child, "Save").tap()
        link(child, "The record").tap()
        link(child, "Ruth").tap()
        check(child, "2 : 0")
        child.goto("/players/")
        check(child, "Theo")
        expect(child.get_by_text("Maya", exact=True)).to_have_count(0)
        assert found == []
