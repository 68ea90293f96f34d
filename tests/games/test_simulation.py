from dataclasses import replace

import pytest

from splinkscore.games import get_game
from splinkscore.games.engine import Intent
from splinkscore.games.simulation import NeverEnded, SimulatedPlayer, Simulation, play_round

GAME = get_game("splink")
OPTIONS = GAME.clean_options({})


def four_bots(seed):
    return play_round(
        GAME, OPTIONS, (2, 2), seed, [SimulatedPlayer(level) for level in GAME.bot_levels]
    )


def test_the_seed_decides_the_round():
    assert four_bots("a") == four_bots("a")
    assert four_bots("a").log != four_bots("b").log


def test_the_log_replays_to_the_same_facts_and_events():
    played, events = four_bots("a"), []
    state = GAME.engine.deal(OPTIONS, (2, 2), "a", frozenset(range(4)))
    for time, seat, move in played.log:
        state, happened = GAME.engine.apply(state, seat, move, time)
        events += happened
    assert (GAME.engine.result(state), events) == (played.facts, played.events)
    assert [entry.time for entry in played.log] == sorted(entry.time for entry in played.log)


def test_a_bots_card_takes_time_and_can_lose_a_race():
    assert sum(four_bots(str(seed)).races_lost for seed in range(5)) > 0


@pytest.mark.parametrize("players", range(2, 9))
@pytest.mark.parametrize("given", [{}, {"special_cards": False, "pile_limit": 4}])
def test_any_number_of_bots_finish_with_facts_that_scoring_accepts(players, given):
    options = GAME.clean_options(given)
    facts = play_round(GAME, options, (1,) * players, "any", [SimulatedPlayer(3)] * players).facts
    assert GAME.read_round(options, ["Bot"] * players, facts) == facts


class Asleep:
    def think(self, view, now):
        return Intent(600_000, None)


def test_the_clock_ends_a_round_in_which_nobody_moves():
    game = replace(GAME, bots=lambda *args, **overrides: Asleep())
    played = play_round(game, OPTIONS, (1, 1), "a", [SimulatedPlayer(1)] * 2)
    assert {entry.seat for entry in played.log} == {None}
    assert played.events[-1]["reason"] == "idle"


def test_a_round_that_cannot_end_fails_instead_of_running_for_ever():
    class NoClock(type(GAME.engine)):
        def deadline(self, state):
            return None

    game = replace(GAME, engine=NoClock(), bots=lambda *args, **overrides: Asleep())
    with pytest.raises(NeverEnded):
        play_round(game, OPTIONS, (1, 1), "a", [SimulatedPlayer(1)] * 2)


def test_the_report_adds_up_the_rounds_played():
    simulation = Simulation(GAME, OPTIONS, (1, 1), [SimulatedPlayer(3)] * 2, "report")
    scores = [simulation.play_round() for _ in range(20)]
    report = simulation.report()
    assert report["rounds"] == sum(report["endings"].values()) == 20
    assert report["mean_side_score"] == pytest.approx(sum(map(sum, scores)) / 40, abs=0.01)
    assert 0 < report["stuck_rounds"] < 20
