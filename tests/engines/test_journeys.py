"""The main journeys, in each of the engines that people's browsers are built on."""

import pytest

from tests.browser.steps import NAMES, USUAL
from tests.server import eventually
from tests.visitor import PASSWORD

pytestmark = pytest.mark.engines
TEAMS = ["Owls", "Foxes", "Bears"]


def key_in(person, number):
    """Gives one side 38 and the other 2."""
    person.sees("h1", f"Round {number}")
    for key in USUAL.split():
        person.tap(key, ".keys button")
    person.send(f"Save round {number}")


def start_scoring(person, names):
    """Gives the match's id."""
    for seat, name in enumerate(names):
        person.fill(f"name_{seat}", name)
    person.fill("target", "100")
    person.send("Start scoring")
    person.counts("[data-live][data-state=live]", 1)
    return person.path.split("/")[2]


def test_a_match_is_scored_while_the_network_comes_and_goes(person, wifi, server):
    person.open("/matches/new/")
    mistake = start_scoring(person, ["A", "B", "C", "D"])
    person.back()
    match = start_scoring(person, NAMES)
    assert match != mistake

    def recorded():
        return [each["side_scores"] for each in server.api("GET", f"/matches/{match}")["rounds"]]

    wifi.lose_answers()
    key_in(person, 1)
    eventually(lambda: wifi.answers_lost)
    wifi.cut()
    key_in(person, 2)
    person.counts("#rounds button", 2)
    person.counts("#unsent", 1)
    assert recorded() == [[38, 2]]

    wifi.restore()
    person.counts("#unsent", 0)
    person.counts("[data-live][data-state=live]", 1)
    assert recorded() == [[38, 2]] * 2

    person.reload()
    key_in(person, 3)
    person.counts(".winner", 1)
    assert "Maya & Theo" in person.read(".winner")[0]
    assert recorded() == [[38, 2]] * 3


def test_three_teams_play_for_a_title(person, server):
    person.open(server.invitation)
    person.fill("username", "dana")
    person.fill("password1", PASSWORD)
    person.fill("password2", PASSWORD)
    person.send("Make my account")
    person.tap("New tournament")
    person.fill("name", "Winter Open")
    person.tap("30")
    person.send("Next: add the entrants")

    def add(*teams):
        person.fill("lines", "\n".join(f"{team}: {team} One & {team} Two" for team in teams))
        person.send("Add")

    add("Foxes", "Owls")
    person.send("Move Owls up")
    person.sees("#seeds li b", *TEAMS[:2])
    add("Bears")
    person.sees("#seeds li b", *TEAMS)
    person.reload()
    person.sees("#seeds li b", *TEAMS)
    event = person.path.split("/")[2]
    person.tap("Preview the draw")
    person.send("Start the tournament")
    person.until(lambda: "/draw/" not in person.path, "Not started")
    person.back()
    person.until(lambda: not person.shown("button", "Start the tournament"), "Out of date")

    person.open(f"/tournaments/{event}/tables/")
    for _match in range(2):
        person.tap(among=".call.ready")
        key_in(person, 1)
        person.tap("Next match")
        person.counts(".keys, .winner", 0)
    person.open(f"/tournaments/{event}/")
    person.counts("a.fixture.finished", 2)
    assert person.read(".champion")[0].startswith("SPLINK MASTER Owls")


def play_or_flip(person):
    """Whether one of their cards has reached the middle."""
    piles = [card.get_attribute("data-card") for card in person.shown("#piles [data-card]")]
    wanted = [f"{card[0]}{int(card[1:]) + 1}" for card in piles if card[1:].isdigit()]
    cards = ", ".join(["[data-card$='1']", *(f"[data-card={card}]" for card in wanted)])
    if not person.try_tap(f"#own .source:has(> :is({cards}):last-child)"):
        person.try_tap("#flip")
    return person.read("#own-points") != ["+0"]


def test_a_round_is_played_against_bots(person, wifi):
    person.open("/play/")
    person.fill("name", "Ana")
    person.tap("Beginner")
    person.send("Play against bots")
    person.counts("#table", 1)
    person.counts("#veil", 0)
    person.until(lambda: play_or_flip(person), "No card was played")

    wifi.cut()
    person.until(lambda: "Connection lost" in "".join(person.read("#veil")), "No warning")
    wifi.restore()
    person.counts("#veil", 0)

    person.tap("Stuck?")
    person.answer("Ask to end the round")
    person.counts(".working tbody tr", 2)
