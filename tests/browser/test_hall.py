"""What players and spectators meet in the hall: finding a name, the TV, and printed papers."""

import re

from playwright.sync_api import expect

from tests.browser.steps import button

LONG = "Maximiliana Featherstonehaugh-Cholmondeley the Younger"


def tournament(server, names, **more):
    body = {"name": "Hall", "entrants": [[name] for name in names]} | more
    made = server.api("POST", "/tournaments", body)
    return server.api("POST", f"/tournaments/{made['id']}/start")


def test_names_are_found_as_written_and_in_plain_letters(server, device):
    event = tournament(server, ["Łukasz", "Søndergaard", "Иван", "Mary O’Neil"])
    page = device("phone")
    found = {"luk": "Łukasz", "Łuk": "Łukasz", "ива": "Иван", "mary o'neil": "Mary O’Neil"}
    for path, hits in (("", ".finder li"), ("find/", "#everyone li:visible .who")):
        page.goto(event["url"] + path)
        for typed, name in (found | {"sonder": "Søndergaard"}).items():
            page.get_by_role("searchbox").fill(typed)
            expect(page.locator(hits)).to_have_text([name])

    page.evaluate("""() => {
      const main = document.querySelector("main");
      main.innerHTML = main.innerHTML.replaceAll(' hidden=""', "");
      document.dispatchEvent(new CustomEvent("page:update"));
    }""")
    expect(page.locator(hits)).to_have_text(["Søndergaard"])
    page.get_by_role("searchbox").fill("ivan")
    expect(page.locator(hits)).to_have_text(["Иван"])


def test_the_tv_s_pause_icon_shows_while_it_is_pressed(server, device):
    page = device("laptop")
    page.goto(tournament(server, ["Ann", "Bo"])["url"] + "tv/")
    pause = button(page, "Stay on this slide")
    pause.tap()
    border = pause.evaluate("e => getComputedStyle(e).borderTopColor")
    expect(pause).to_have_css("background-color", border)


def test_long_names_leave_each_paper_on_its_own_sheet(server, device):
    page = device("laptop")

    def sheets(path):
        page.goto(path)
        return len(re.findall(rb"/Type /Page\b", page.pdf(prefer_css_page_size=True)))

    names = [f"{LONG} {number}" for number in range(16)]
    assert sheets(tournament(server, names)["url"] + "print/") == 1
    title = "Supreme Grand Champion of All the Shires"
    final = tournament(server, names[:2], name=LONG, title=title, options={"target": 30})
    server.record(final["fixtures"][0]["match"], 1, (35, 0), (4, 1), confirm=True)
    assert sheets(final["url"] + "certificate/") == 1
