import json
from random import Random

import pytest

from splinkscore.games.deck_splash.bots.expectation import expected_scores
from splinkscore.games.simulation import SimulatedPlayer, Simulation, play_round
from tests.games.deck_splash.drawn import GAME, Table

every_level = pytest.mark.parametrize("level", GAME.bot_levels)


def choice(table, level=4):
    view = json.loads(json.dumps(table.view))
    return GAME.bots(level, view["turn"]["seat"], Random(1)).think(view, 0).move["type"]


def simulation(*players, **options):
    return Simulation(GAME, GAME.clean_options(options), [1] * len(players), players, "bots")


@every_level
def test_a_bot_waits_for_its_turn(level):
    assert GAME.bots(level, 1, Random(1)).think(Table("Kh 2c | 5d |").view, 0).move is None


@every_level
def test_a_bot_takes_human_time_but_beats_the_shortest_timer(level):
    options = GAME.clean_options({"turn_seconds": 5, "laps": 3})
    log = play_round(GAME, options, [1] * 26, "timer", [SimulatedPlayer(level)] * 26).log
    assert None not in {entry.seat for entry in log}
    assert log[-1].time > 1000 * len(log)


@pytest.mark.parametrize("level", [2, 3, 4])
def test_a_joker_is_taken_and_then_held(level):
    table = Table("Ah 2c | JOKER1 |", laps=2)
    assert choice(table, level) == "swap"
    table.play("swap keep")
    assert choice(table, level) == "keep"


def test_the_expected_scores_include_the_chance_of_giving_away_a_joker():
    unseen, risk = (330 - 6) / 53, 3 * 2 / 53
    assert expected_scores(Table("Kh 2c | 6d |").view, 0) == pytest.approx(
        {"keep": unseen, "swap": 6 + risk, "dive": unseen + risk}
    )


def test_the_expert_passes_up_a_slightly_better_card_for_fear_of_the_penalty():
    table = Table("6h 2c | 8d |")
    table.play("dive")
    scores = expected_scores(table.view, 1)
    assert 6 < scores["keep"] < scores["swap"]
    assert choice(table) == "keep"


def test_the_expert_counts_the_cards_that_have_gone():
    table = Table("JOKER1 6h 2c | JOKER2 |")
    table.play("dive dive")
    assert choice(table) == "swap"


def test_the_expert_dives_to_be_rid_of_a_card_known_to_be_high():
    table = Table("Qh 2c | Kd |", laps=2)
    table.play("swap keep")
    assert choice(table) == "dive"


def test_always_keeping_scores_the_mean_card_and_the_expert_does_better():
    played = simulation(SimulatedPlayer(4, "keep"), SimulatedPlayer(4))
    for _ in range(1500):
        played.play_round()
    keeper, expert = played.report()["mean_scores"]
    assert keeper == pytest.approx(330 / 54, abs=0.3)
    assert expert < keeper - 0.7


def test_a_simulated_match_has_one_winner_even_after_a_tie():
    played = simulation(*[SimulatedPlayer(3)] * 12, rounds=1)
    for _ in range(30):
        played.play_match()
    report = played.report()
    assert report["rounds"] == sum(report["wins"]) == 30
