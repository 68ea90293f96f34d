from itertools import pairwise
from random import Random
from statistics import fmean

import pytest

from splinkscore.games import get_game
from splinkscore.games.matching import RoundSummary
from splinkscore.games.simulation import SimulatedPlayer
from splinkscore.games.stand_ins import StandIns
from tests.games.splink.drawn import Table

SPLINK = get_game("splink")


def test_a_stronger_bot_is_quicker_all_along_the_scale():
    view = Table("b1 | p9, p8, p7 |\ng1 | p9, p8, p7 |").view

    def usual_delay(strength):
        bot = SPLINK.bots(strength, 0, Random(1), "greedy")
        return fmean(bot.think(view, 0).delay for _look in range(5))

    delays = [usual_delay(tenths / 10) for tenths in range(51)]
    assert all(1.05 < slow / fast < 1.1 for slow, fast in pairwise(delays))


def test_between_two_levels_a_bot_chooses_as_each_would_in_proportion():
    view = {"turn": {"seat": 0, "number": 0}, "discard": "3h", "seats": [{"card": None}]}
    bot = get_game("deck_splash").bots(2.25, 0, Random(1))
    swaps = fmean(bot.think(view, 0).move["type"] == "swap" for _turn in range(1000))
    assert swaps == pytest.approx(0.25, abs=0.04)


def test_a_level_follows_a_player_who_improves_and_stays_on_the_scale():
    levels = SPLINK.matching.levels([2] * 20 + [3] * 20)
    assert (levels[19], levels[-1]) == (2, pytest.approx(3, abs=0.05))
    assert SPLINK.matching.levels([99, -99]) == [5, 0]


def shown(bots, reason="out", out_at=60_000):
    view = {"over": {"reason": reason}, "seats": [{"out": True}, {"out": False}]}
    return SPLINK.matching.performance(RoundSummary(view, [12, 3], bots, {0: out_at, 1: 60_000}), 0)


def test_a_round_called_off_or_without_bots_says_nothing():
    assert [shown({1: 2}), shown({1: 2}, "vote"), shown({})] == [pytest.approx(3), None, None]


def test_going_out_early_and_waiting_for_a_partner_counts_as_speed():
    assert shown({1: 2}, out_at=30_000) == pytest.approx(4)


@pytest.mark.parametrize("strength", [0.5, 3])
def test_a_stand_in_is_found_within_five_rounds(strength):
    options, player = SPLINK.clean_options({}), SimulatedPlayer(strength)
    stand_ins = StandIns(SPLINK, options, (2, 2), player, 1, "seed")
    for _newcomer in range(2):
        stand_ins.play_newcomer()
    assert stand_ins.report()["mean_level"] == pytest.approx(strength, abs=0.5)
