import pytest
from playwright.sync_api import expect

from tests.browser.screens import faults
from tests.browser.steps import (
    USUAL,
    answer,
    button,
    expect_live,
    expect_sent,
    link,
    start_match,
    tap,
    tap_twice,
    type_numbers,
)


def totals(server, match):
    return [side["total"] for side in server.api("GET", f"/matches/{match}")["sides"]]


def spare_tablet(device, page):
    button(page, "Menu").tap()
    button(page, "Share").tap()
    page.get_by_text("Let another device keep score").tap()
    address = page.get_by_role("textbox", name="Keep score").input_value()
    page.keyboard.press("Escape")
    spare = device()
    spare.goto(address)
    expect_live(spare)
    return spare


def test_a_usual_round_takes_12_taps_and_shows_everywhere(device, server):
    page, watcher = device(), device("phone")
    match = start_match(page)
    assert not page.evaluate("isSecureContext")
    watcher.goto(f"/matches/{match}/")
    page.evaluate("window.taps = 0; addEventListener('pointerdown', () => taps++, true)")
    tap(page, USUAL)
    expect(page.locator(".by-seats .sums .after")).to_have_text(["38", "2"])
    button(page, "Save round 1").tap()
    expect_sent(page, 1)
    assert page.evaluate("taps") <= 18
    assert totals(server, match) == [38, 2]
    expect(page.locator(".by-seats .sums .before")).to_have_text(["38", "2"])
    expect(watcher.locator(".total")).to_have_text(["38", "2"])

    # Next is not needed after a 7, and one key puts both partners out.
    page.evaluate("taps = 0")
    tap(page, "2 1 1 7 1 3 1 2")
    button(page, "Both out").tap()
    tap(page, "7 4")
    button(page, "Save round 2").tap()
    expect_sent(page, 2)
    assert (page.evaluate("taps"), totals(server, match)) == (12, [76, 16])


def test_zero_is_one_tap_and_cards_are_added_up(device, server):
    page = device("phone")
    match = start_match(page, singles=3)
    tap(page, "0 9 Next 2 0 1 4 Cards 3 7 10 4 2 Erase WILD Next SPLINK!")
    expect(page.get_by_label("Theo’s deduction")).to_have_value("10")
    tap_twice(button(page, "Save round 1"))
    expect_sent(page, 1)
    assert totals(server, match) == [-14, -1, 20]


def test_impossible_input_is_refused_beside_its_field_and_the_rest_is_kept(device):
    page = device()
    start_match(page)
    type_numbers(page, "21 1412")
    expect(page.locator("#fault-1")).to_have_text("Theo: A pile count is at most 41.")
    expect(page.get_by_label("Maya’s pile count")).to_have_value("21")
    button(page, "Save round 1").tap()
    expect(page.locator("#fault-2")).to_contain_text("Enter the pile count")
    expect(page.locator("#rounds button")).to_have_count(0)
    assert faults(page) == []


def test_a_half_typed_round_survives_a_reload(device, server):
    page = device()
    match = start_match(page)
    type_numbers(page, "21 17 9")
    page.reload()
    expect(page.get_by_label("Ruth’s pile count")).to_have_value("9")
    type_numbers(page, "12 0 0 7 12")
    expect_sent(page, 1)
    assert totals(server, match) == [38, 2]


def test_a_round_with_nobody_out_is_confirmed(device, server):
    page = device()
    match = start_match(page, singles=2)
    type_numbers(page, "5 6 1 1")
    expect(page.get_by_role("dialog")).to_contain_text("No side is out")
    answer(page, "Yes, save it")
    expect_sent(page, 1)
    assert totals(server, match) == [4, 5]


def test_winning_correcting_undoing_restoring_and_a_rematch(device, server):
    page = device()
    match = start_match(page, target=30, singles=2)
    type_numbers(page, "20 5 0 1  15 5 0 1")
    expect(page.locator(".winner h2")).to_have_text("Maya")
    assert faults(page) == []

    page.locator("#rounds button").first.tap()
    expect(page.locator("h1")).to_have_text("Correct round 1")
    type_numbers(page, "2")
    expect(page.locator("h1")).to_have_text("Round 3")
    button(page, "Undo").tap()
    answer(page, "Undo round 2")
    expect_sent(page, 1)
    assert totals(server, match) == [2, 4]

    page.goto(f"/matches/{match}/history/")
    assert faults(page) == []
    for _round in range(2):
        button(page, "Restore this").last.tap()
        page.locator(".change", has_text="Round 2 entered").get_by_role("button").tap()
    link(page, "Score pad").tap()
    button(page, "Rematch").tap()
    expect(page.locator("h1")).to_have_text("Round 1")
    assert match not in page.url


@pytest.mark.parametrize(
    ("choice", "expected"),
    [("Keep the saved one", [10, 4]), ("Use mine", [20, 4]), ("Save mine as round 2", [30, 8])],
)
def test_two_devices_with_different_numbers_are_asked(device, server, choice, expected):
    page = device()
    match = start_match(page, singles=2)
    spare = spare_tablet(device, page)
    type_numbers(page, "20 5")
    type_numbers(spare, "10 5 0 1")
    expect(page.locator("#overtaken")).to_be_visible()
    type_numbers(page, "0 1")
    expect(page.locator("dialog[open] mark")).to_have_text(["10", "20"])
    answer(page, choice)
    expect(spare.locator(".by-seats .sums .before")).to_have_text(
        [str(total) for total in expected]
    )
    assert totals(server, match) == expected


def test_two_devices_with_the_same_numbers_count_once(device, server):
    page = device()
    match = start_match(page, singles=2)
    spare = spare_tablet(device, page)
    type_numbers(page, "10 5")
    type_numbers(spare, "10 5 0 1")
    expect_sent(spare, 1)
    type_numbers(page, "0 1")
    expect_sent(page, 1)
    assert totals(server, match) == [10, 4]


@pytest.mark.parametrize(("size", "singles"), [("tablet", 8), ("landscape", 8), ("phone", None)])
def test_eight_players_fit_a_tablet_and_two_teams_a_small_phone(device, size, singles):
    page = device(size)
    start_match(page, singles=singles)
    for part in [*page.locator(".seat input").all(), button(page, "Save round 1")]:
        expect(part).to_be_in_viewport(ratio=0.99)


def test_the_timers_count_and_muting_silences_them(device):
    page = device()
    page.add_init_script(
        "window.tones = 0; const start = OscillatorNode.prototype.start;"
        "OscillatorNode.prototype.start = function (at) { tones++; start.call(this, at); };"
    )
    start_match(page)
    page.clock.install(time=0)
    page.clock.pause_at(3600)
    button(page, "FREEZE").tap()
    page.clock.run_for(4100)
    expect(page.locator("#countdown strong")).to_have_text("5 SPLINK")
    page.clock.run_for(2000)
    expect(page.locator("#countdown")).to_be_hidden()
    heard = page.evaluate("tones")
    assert heard >= 5

    button(page, "Menu").tap()
    page.get_by_label("Sound").uncheck()
    button(page, "Close").tap()
    button(page, "Ready, Set…").tap()
    expect(page.locator("#countdown strong")).to_have_text("Ready…")
    assert page.evaluate("tones") == heard


def test_a_round_from_before_someone_joined_has_no_score_for_them(device):
    page = device("phone")
    start_match(page, singles=2)
    type_numbers(page, "12 9 0 2")
    expect_sent(page, 1)
    button(page, "Menu").tap()
    page.get_by_text("Change the match").tap()
    link(page, "Join or leave").tap()
    page.locator("[name=name_0]").fill("Gran")
    page.keyboard.press("Enter")
    expect(page.locator("#rounds b")).to_have_text(["+12", "+7", "–"])
