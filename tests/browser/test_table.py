from random import Random

import pytest
from playwright.sync_api import expect

from splinkscore.games import get_game
from tests.browser.screens import faults
from tests.browser.steps import button, choose, link
from tests.browser.tables import Onlooker, at_table, deal, join, make_room

KEYS = {"stack": "s", "assist": "a", 0: "1", 1: "2", 2: "3"}
HOLD_BACK = """
const send = WebSocket.prototype.send;
window.withheld = [];
WebSocket.prototype.send = function (text) {
  if (text.includes('"move"')) withheld.push(() => send.call(this, text));
  else send.call(this, text);
};
"""


def showing(hand):
    return {at: column[0] for at, column in enumerate(hand.stash) if column}


def ones(hand):
    return [column for column, card in showing(hand).items() if card[1:] == "1"]


def source(page, name):
    return page.locator(f"#source-{name}")


def by_tap(page, move):
    source(page, move["from"]).tap()


def by_key(page, move):
    page.keyboard.press(KEYS[move["from"]])


def by_drag(page, move):
    onto = source(page, move["column"]) if "column" in move else page.locator("#middle")
    source(page, move["from"]).drag_to(onto, target_position={"x": 12, "y": 12}, timeout=2000)


def plays_by(onlooker, seat):
    return [e for e in onlooker.events if e["type"] == "play" and e["seat"] == seat]


def take_a_turn(onlooker, seat):
    """What a bot would do, by keyboard."""
    move = get_game("splink").bots(2, seat, Random(0)).think(onlooker.update["view"], 0).move
    if move and move["type"] != "flip" and move["card"] != "WILD":
        shift = "" if move["type"] == "play" else "Shift+"
        onlooker.page.keyboard.press(shift + KEYS[move["from"]])
        onlooker.page.keyboard.press(KEYS[move["column"]] if shift else "Escape")
    else:
        onlooker.page.keyboard.press("f")


@pytest.mark.slow
def test_two_people_and_two_bots_finish_a_team_round(device, server):
    def wanted(state):
        return not state.freeze and len(ones(state.hands[0])) >= 2 and ones(state.hands[2])

    ana, bo = Onlooker(device("laptop")), Onlooker(device("phone"))
    code = make_room(ana.page, server, "splink", [2, 2], wanted)
    join(bo.page, code, 2)
    button(ana.page, "Fill with bots").tap()
    for seat in (1, 3):
        ana.page.locator(f"#level-{seat}").select_option(label="Expert")
    found = faults(ana.page)
    deal(ana)

    for player, seat, gesture in ((ana, 0, by_drag), (ana, 0, by_key), (bo, 2, by_tap)):
        done = len(plays_by(player, seat))
        while len(plays_by(player, seat)) == done:  # a bot's FREEZE can hold it up
            stash = player.update["view"]["seats"][seat]["stash"]
            gesture(
                player.page,
                {"from": next(n for n, c in enumerate(stash) if c and c[-1][1:] == "1")},
            )
            player.page.wait_for_timeout(400)

    cards = source(bo.page, "stack").get_attribute("aria-label")
    bo.page.reload()
    at_table(bo.page)
    expect(source(bo.page, "stack")).to_have_attribute("aria-label", cards)

    while not ana.update["view"]["over"]:
        take_a_turn(ana, 0)
        take_a_turn(bo, 2)
        ana.page.wait_for_timeout(150)
    for player in (ana, bo):
        expect(player.page.locator(".working tbody tr")).to_have_count(2)
    found += faults(bo.page)

    ana.page.goto(link(ana.page, "Replay").get_attribute("href"))
    ana.page.get_by_label("Watch from").select_option(label="Bo")
    expect(ana.page.locator("#own-left")).to_have_text("10")
    ana.page.get_by_label("Move", exact=True).press("End")
    expect(ana.page.locator("#own-left")).to_have_text(str(bo.update["view"]["seats"][2]["left"]))
    assert found + faults(ana.page) == []


@pytest.mark.slow
def test_a_race_for_one_pile_has_one_winner_and_the_other_card_slides_back(device, server):
    def wanted(state):
        first, second = (showing(hand).values() for hand in state.hands)
        return not state.freeze and {"b1", "b2"} <= set(first) and "b2" in second

    ana, bo = Onlooker(device()), Onlooker(device("phone"))
    for player in (ana, bo):
        player.page.add_init_script(HOLD_BACK)
    code = make_room(ana.page, server, "splink", [1, 1], wanted)
    button(ana.page, "Players and options").tap()
    choose(ana.page, "Cutthroat (singles)")
    choose(ana.page, "2")
    button(ana.page, "Save").tap()
    join(bo.page, code, 1)
    deal(ana)
    at_table(bo.page)

    def own(player, card):
        return player.page.locator(f".source:has([data-card={card}])").last

    own(ana, "b1").tap()
    ana.page.evaluate("withheld.pop()()")
    for player in (ana, bo):
        expect(player.page.locator("#piles [data-card=b1]")).to_be_visible()
        player.page.locator("#stash .source:has([data-card=b2])").tap()
        # Both see their own card on the pile before the server has heard of either.
        expect(player.page.locator("#piles [data-card=b2]")).to_be_visible()
    for player in (ana, bo):
        player.page.evaluate("withheld.pop()()")

    ana.wait_for(lambda: len(ana.events) > 1 and ana.events[-1].get("card") == "b2")
    winner = ana.events[-1]["seat"]
    loser = (bo, ana)[winner].page
    expect(loser.locator("#announcer")).to_have_text(f"{('Ana', 'Bo')[winner]} got there first!")
    expect(loser.locator("#stash [data-card=b2]")).to_be_visible()
    assert [event["card"] for event in ana.events if event["type"] == "play"] == ["b1", "b2"]
    assert faults(loser) == []


def test_a_wild_waits_to_be_told_what_it_is(device, server):
    def wanted(state):
        # No FREEZE may show in the first seconds.
        early = [card for hand in state.hands for card in (*hand.stack[:3], *hand.assist[:6])]
        return not state.freeze and "FREEZE" not in early and state.hands[0].stack[0] == "WILD"

    ana = Onlooker(page := device("phone"))
    make_room(page, server, "splink", [2, 2], wanted)
    button(page, "Fill with bots").tap()
    for seat in (1, 2, 3):
        page.locator(f"#level-{seat}").select_option(label="Beginner")
    deal(ana)
    source(page, "stack").tap()
    expect(source(page, "stack")).to_have_attribute("aria-pressed", "true")
    assert plays_by(ana, 0) == []
    button(page, "Start a pile with the WILD as green 1").tap()
    ana.wait_for(lambda: plays_by(ana, 0))
    assert [(event["card"], event["as"]) for event in plays_by(ana, 0)] == [("WILD", "g1")]


@pytest.mark.slow
def test_a_vote_that_is_made_in_a_freeze_counts_when_it_is_over(device, server):
    def wanted(state):
        return state.freeze and state.freeze.seat != 0

    ana = Onlooker(page := device("phone"))
    make_room(page, server, "splink", [2, 2], wanted)
    button(page, "Fill with bots").tap()
    deal(ana)
    button(page, "Stuck?").tap()
    button(page, "Ask to end the round").tap()
    ana.wait_for(lambda: ana.update["view"]["over"])
    assert ana.update["view"]["over"]["reason"] == "vote"


def test_play_now_is_one_tap_and_a_lost_connection_is_shown_and_mended(device):
    page = device("phone")
    page.goto("/")
    button(page, "Play now").tap()
    at_table(page)
    page.context.set_offline(True)
    expect(page.locator("#veil")).to_contain_text("Connection lost")
    page.context.set_offline(False)
    at_table(page)


def test_a_guided_round_waits_for_its_tour(device):
    learner = Onlooker(page := device("phone"))
    page.goto("/play/")
    button(page, "Teach me").tap()
    expect(page.locator("#advice")).to_contain_text("This is your Stack")
    for _step in range(3):
        button(page, "Next").tap()
    assert learner.update["now"] == 0
    button(page, "Play!").tap()
    learner.wait_for(lambda: learner.update["running"])
    expect(page.locator("#advice")).not_to_be_empty()


@pytest.mark.slow
def test_a_digital_final_crowns_a_champion(device, server):
    body = {"name": "Online Cup", "options": {"round_limit": 1}, "entrants": [["Ana"]]}
    event = server.api("POST", "/tournaments", body)
    address = server.python(
        "from splinkscore.services.rooms import bots, lifecycle\n"
        f"event = Tournament.objects.get(public_id={event['id']!r})\n"
        "player = event.entrants.get().team.players\n"
        "bots.enter_bots(event, [1, 1])\n"
        "print(lifecycle.seat_links(event, player)[0].get_absolute_url())"
    )
    ana, spectator = Onlooker(device("phone")), device("tv")
    ana.page.goto(address)
    expect(ana.page.get_by_text("not ready yet")).to_be_visible()
    spectator.goto(event["url"])
    server.api("POST", f"/tournaments/{event['id']}/start")

    # The two bots play their semi-final by themselves.
    button(ana.page, "Take my seat").tap()
    while not ana.page.locator("#onward").is_visible():
        ana.page.locator("#ready").tap()
        at_table(ana.page)
        for _move in range(15):
            take_a_turn(ana, 0)
            ana.page.wait_for_timeout(100)
        # By script, since the round may end under the finger.
        ana.page.locator("[data-vote=end]").dispatch_event("click")
        ana.wait_for(lambda: ana.update["view"]["over"])
        expect(ana.page.locator(".working")).to_be_visible()
    champion = ana.page.locator("#score .winner h2").text_content()
    expect(spectator.locator(".champion")).to_contain_text(f"SPLINK MASTER {champion}")
