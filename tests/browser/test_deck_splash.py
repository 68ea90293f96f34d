import pytest
from playwright.sync_api import expect

from tests.browser.screens import faults
from tests.browser.steps import (
    answer,
    button,
    choose,
    expect_live,
    expect_sent,
    link,
    tap,
    tap_twice,
)
from tests.browser.tables import Onlooker, deal, make_room


def start(page, players, rounds=5):
    page.goto("/")
    link(page, "Score Deck Splash").tap()
    page.get_by_label("How many players?").select_option(str(players))
    page.get_by_label("Rounds", exact=True).fill(str(rounds))
    button(page, "Start scoring").tap()
    expect_live(page)
    return page.url.split("/")[-3]


@pytest.mark.slow
def test_a_round_of_26_on_the_pad(device, server):
    page = device()
    match = start(page, 26)
    expect(page.locator("#dealer")).to_have_text("Player 1 deals")
    expect(page.locator("#seat-25")).to_be_in_viewport(ratio=0.99)
    tap(page, "K K K K K")
    expect(page.locator("#prompt")).to_contain_text("only 4 of the card K")
    found = faults(page)
    tap(page, "JOKER")
    button(page, "Gave a Joker").tap()
    tap(page, " ".join(["A 2 3 4 5 6 7"] * 3))
    button(page, "Save round 1").tap()
    expect_sent(page, 1)
    expect(page.locator("#dealer")).to_have_text("Player 2 deals")
    totals = [side["total"] for side in server.api("GET", f"/matches/{match}")["sides"]]
    assert totals == [10, 10, 10, 10, -2, 1, 2, 3, 4, 5, 6, 7, *[*range(1, 8)] * 2]
    page.goto(f"/matches/{match}/")
    expect(page.locator(".runner h2").first).to_contain_text("Player 5")
    assert found + faults(page) == []


def test_ending_early_into_a_tiebreak_entered_from_the_table(device):
    page = device("phone")
    start(page, 3)
    page.keyboard.type("44k\n")
    expect_sent(page, 1)
    button(page, "Menu").tap()
    button(page, "End the match now").tap()
    answer(page, "End the match")
    expect(page.locator("h1")).to_have_text("Tiebreak")
    assert faults(page) == []
    for name, card in (("Player 1", "Q"), ("Player 2", "3")):
        choose(page.get_by_role("group", name=name), card)
    button(page, "Save the draw").tap()
    expect(page.locator(".winner h2")).to_have_text("Player 2")
    button(page, "Undo").tap()
    answer(page, "Take it back")
    button(page, "Draw for us").tap()
    expect(page.locator(".drawn-card")).to_have_count(2)


@pytest.mark.slow
def test_a_digital_match_on_one_device_ends_in_a_tiebreak_draw(device, server):
    def level(state):
        return (
            len({hand.card[:-1] for hand in state.hands}) == 1
            and "JOKER" not in state.hands[0].card
        )

    ana, screen = Onlooker(page := device("phone")), device("tv")
    make_room(page, server, "deck_splash", [1, 1], level)
    button(page, "Players and options").tap()
    page.get_by_label("How many players?").select_option("2")
    page.get_by_label("Rounds", exact=True).fill("1")
    button(page, "Save").tap()
    expect(page.locator(".sitter")).to_have_count(2)
    button(page, "Add a player on this device").tap()
    page.get_by_label("Their name").fill("Gran")
    button(page, "Add").tap()
    screen.goto(page.url + "?screen")
    deal(ana)

    expect(page.locator("#whose")).to_contain_text("Pass to Gran")
    found = faults(page)
    tap_twice(page.get_by_role("button", name="Keep"))
    expect(screen.locator("#whose")).to_contain_text("Ana’s turn")
    expect(screen.locator("#ring .face.back")).to_have_count(2)
    page.wait_for_timeout(600)
    page.keyboard.press("k")
    expect(screen.locator("#ring .lowest")).to_have_count(2)
    for watcher in (page, screen):
        expect(watcher.get_by_role("heading", name="Tiebreak draw")).to_be_visible()
        expect(watcher.locator(".winner h2")).to_be_visible()
    assert found + faults(page) == []
