"""A room used in a hurry, by several people, and on small screens."""

import pytest
from playwright.sync_api import expect

from tests.browser.steps import answer, button, choose, link, tap_twice
from tests.browser.tables import Onlooker, at_table, join

LIKE_SAFARI = """
window.AudioContext = class extends AudioContext {
  unlocked = false;
  constructor() { super(); window.audio = this; }
  get state() { return this.unlocked ? "running" : "suspended"; }
  resume() { this.unlocked ||= /^(click|touchend|keydown)$/.test(window.event?.type); }
};
"""
CUT_OFF = """() => [...document.querySelectorAll(".source, #flip, #totals b, .room-bar .button")]
  .filter((e) => e.checkVisibility())
  .filter((e) => {
    const { left, right, top, bottom } = e.getBoundingClientRect();
    const box = (e.closest("#totals") ?? document.body).getBoundingClientRect();
    const inside = e.matches(".source") || e.scrollHeight <= e.clientHeight + 2;
    return !inside || left < 0 || top < 0 || right > box.right + 1 || bottom > box.bottom + 1;
  })
  .map((e) => e.id || e.outerHTML)"""


def open_room(page, game):
    page.goto("/play/")
    page.get_by_label("Your name").fill("Ana")
    choose(page, game)
    button(page, "Make a room for friends").tap()
    expect(page.locator(".sitter")).to_have_count(4)
    return page.locator(".room-code").text_content()


def names(page):
    return page.locator(".sitter .who b")


def test_a_shared_device_keeps_every_player_until_it_is_told_otherwise(device):
    ana, bo = device(), device("phone")
    code = open_room(ana, "Deck Splash")
    join(bo, code, 3)
    for seat, name in ((1, "Gran"), (2, "Cy")):
        bo.locator(f"#share-{seat}").tap()
        bo.get_by_label("Their name").fill(name)
        button(bo, "Add").tap()
    expect(names(ana)).to_have_text(["Ana", "Gran", "Cy", "Bo"])
    # With several seats, “Your name” could only guess whose it is.
    expect(bo.get_by_label("Your name")).to_be_hidden()
    button(bo, "Rename Cy").tap()
    bo.get_by_label("Their name").fill("Cyd")
    bo.keyboard.press("Enter")
    expect(names(ana)).to_have_text(["Ana", "Gran", "Cyd", "Bo"])

    button(ana, "Players and options").tap()
    ana.get_by_label("How many players?").select_option("2")
    button(ana, "Save").tap()
    expect(ana.get_by_role("dialog")).to_contain_text("More people than that are seated")
    ana.keyboard.press("Escape")

    button(ana, "Remove Gran").tap()
    answer(ana, "Remove")
    expect(bo.get_by_role("dialog")).to_contain_text("The host has removed Gran")


def test_the_lobby_counts_a_double_tap_once_and_offers_only_whole_teams(device):
    page = device("phone")
    open_room(page, "SPLINK")
    for at, target in enumerate(("#bot-1", "#ready"), 1):
        # The clock stands still, so that it is a double tap however busy the machine is.
        page.clock.set_fixed_time(at * 1000)
        tap_twice(page.locator(target))
    page.clock.set_system_time(5000)
    page.reload()
    expect(names(page).nth(1)).to_have_text("Bolt Bot")
    expect(page.locator("#ready")).to_have_attribute("aria-pressed", "true")

    button(page, "Players and options").tap()
    choose(page, "Cutthroat (singles)")
    choose(page, "3")
    choose(page, "Teams of two")
    expect(page.get_by_role("radio", name="3", exact=True)).to_be_hidden()
    expect(page.get_by_role("radio", name="4", exact=True)).to_be_checked()


@pytest.mark.slow
def test_a_deck_splash_match_from_its_pause_to_its_rematch_and_replay(device):
    ana, bo = device("phone"), device("phone")
    watcher = Onlooker(ana)
    code = open_room(ana, "Deck Splash")
    button(ana, "Players and options").tap()
    ana.get_by_label("How many players?").select_option("2")
    ana.get_by_label("Rounds", exact=True).fill("1")
    button(ana, "Save").tap()
    join(bo, code, 1)
    button(ana, "I’m ready").tap()
    at_table(ana)
    button(ana, "Pause").tap()
    expect(bo.locator("#veil")).to_contain_text("Paused")
    assert bo.locator("#veil").bounding_box() == {"x": 0, "y": 56, "width": 375, "height": 611}
    button(ana, "Carry on").tap()

    ana.evaluate(
        """new MutationObserver(() => {
          window.spoilt ||= totals.textContent !== "" && !table.hidden;
        }).observe(totals, { childList: true })"""
    )
    for page in (bo, ana):
        page.get_by_role("button", name="Keep").tap()
    watcher.wait_for(lambda: watcher.update.get("lobby", {}).get("phase") == "finished")
    for page in (bo, ana):
        page.locator("#skip").dispatch_event("click")
        expect(page.locator(".winner")).to_be_visible()
    assert not ana.evaluate("window.spoilt")

    button(bo, "Rematch").tap()
    expect(ana.locator("#seating-note")).to_contain_text("Bo wants a rematch")
    ana.reload()
    expect(ana.locator(".winner")).to_be_visible()
    replay = link(ana, "Replay").get_attribute("href")
    button(ana, "Rematch").tap()
    expect(bo.locator("#table")).to_be_visible()

    ana.goto(replay)
    for key, caption in (("End", "Ana keeps"), ("ArrowLeft", "Bo keeps"), ("Home", "")):
        ana.get_by_label("Move", exact=True).press(key)
        expect(ana.locator("#last-turn")).to_have_text(caption)


def test_the_splink_table_fits_small_screens_and_takes_space_after_the_menu(device):
    player = Onlooker(page := device("phone"))
    page.add_init_script(LIKE_SAFARI)
    page.goto("/")
    button(page, "Play now").tap()
    at_table(page)
    button(page, "Menu").tap()
    assert page.evaluate("window.audio?.state") == "running"
    page.keyboard.press("Escape")
    page.wait_for_function("() => document.activeElement === document.body")

    def flipped():  # a bot's FREEZE can hold it up
        page.keyboard.press("Space")
        page.wait_for_timeout(100)
        return any(e["type"] == "flip" and e["seat"] == 0 for e in player.events)

    player.wait_for(flipped)
    expect(page.locator("#menu")).to_be_hidden()

    button(page, "Pause").tap()
    page.evaluate("totals.innerHTML = '<b>−128</b>'.repeat(4)")
    for width, height in ((320, 480), (320, 440), (375, 667), (568, 260), (667, 300), (844, 340)):
        page.set_viewport_size({"width": width, "height": height})
        piles = page.locator("#piles").bounding_box()
        assert min(piles["width"], piles["height"]) > 90, (width, height)
        assert page.evaluate(CUT_OFF) == [], (width, height)
