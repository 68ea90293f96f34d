"""An organiser enters returning players by tapping them, and imports a corrected file."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.screens import faults
from tests.browser.steps import become_first_organiser, button
from tests.server import Server


@pytest.mark.slow
def test_known_people_are_offered_and_told_apart(device, tmp_path):
    with Server(tmp_path) as site:
        page, found = device("phone", site=site), []
        become_first_organiser(page, site)
        site.token, api = site.run("token", "dana").stdout.split()[-1], site.api

        def check():
            found.extend(faults(page))

        def event(name, *teams):
            return api("POST", "/tournaments", {"name": name, "entrants": teams})["id"]

        spring = event("Spring Cup", ["Maya", "Sam"], ["Łukasz", "Theo"])
        event("Summer Cup", ["Sam", "Ruth"], ["Mabel", "Eli"])
        cup = event("Autumn Cup", ["Al", "Bo"])
        with page.expect_response("**/players/offered/*"):
            page.goto(f"/organise/{cup}/entrants/")
        page.context.set_offline(True)
        lines = page.get_by_label("Teams, one a line")
        lines.press_sequentially("Owls: luk")
        page.get_by_role("option", name="Łukasz").tap()
        lines.press_sequentially(" & Sa")
        page.get_by_role("option", name="Sam Summer Cup").tap()
        lines.press_sequentially("\nMaya and Theo")
        expect(page.get_by_text("4 have played before")).to_be_visible()
        check()
        lines.press("ArrowDown"), lines.press("ArrowDown"), lines.press("Enter")
        expect(page.get_by_text("3 have played before")).to_be_visible()
        page.context.set_offline(False)
        button(page, "Add").tap()
        expect(page.get_by_text("Added 2 entrants.")).to_be_visible()
        known = [
            each["name"] for each in api("GET", f"/tournaments/{cup}/players") if each["known"]
        ]
        assert known == ["Łukasz", "Sam", "Maya"]

        page.goto("/matches/new/")
        page.locator("[name=name_0]").fill("Ruth")
        page.locator("[name=name_1]").press_sequentially("ma")
        expect(page.get_by_role("listbox").get_by_role("option")).to_have_count(2)
        expect(page.locator("[data-known]")).to_have_count(1)
        check()

        file = tmp_path / "tournament.json"
        file.write_text(json.dumps(api("GET", f"/tournaments/{spring}/export/tournament.json")))
        page.goto("/organise/import/")
        page.get_by_label("Tournament file").set_input_files(file)
        button(page, "Import").tap()
        page.get_by_role("radio", name="Replace “Spring Cup”").check()
        check()
        button(page, "Import").tap()
        expect(page.get_by_text("Replaced “Spring Cup”.")).to_be_visible()
        assert found == []
