"""Matches that are stopped, that decide who advances, or that lose a side."""

import pytest

from splinkscore.errors import Conflict
from splinkscore.games.scoring import MatchTerms
from tests.games.splink.drawn import GAME

LEVEL_SECOND = [104, 88, 88, 61]


def outcome(*rounds, **flags):
    return GAME.scoring.outcome(GAME.clean_options({}), len(rounds[0]), rounds, MatchTerms(**flags))


def test_a_stopped_match_goes_to_a_lone_leader():
    stopped = outcome([20, 5], [1, 30], stopped_after=2)
    assert (stopped.places, stopped.ended_after) == ((2, 1), 2)


def test_a_stopped_match_with_level_leaders_plays_on_until_one_leads():
    level = outcome([20, 20], stopped_after=1)
    assert (level.status, level.overtime) == ("playing", True)
    assert outcome([20, 20], [3, 9], stopped_after=1).places == (2, 1)


def test_level_leaders_never_draw():
    with pytest.raises(Conflict):
        GAME.read_draw(outcome([100, 100]), ["2", "3"])


@pytest.mark.parametrize("cut", [None, 1, 3, 4])
def test_a_shared_place_on_one_side_of_the_cut_stands(cut):
    assert outcome(LEVEL_SECOND, cut=cut).places == (1, 2, 2, 4)


def test_sides_level_across_the_cut_play_off():
    level = outcome(LEVEL_SECOND, cut=2)
    assert (level.status, level.playoff) == ("playing", (1, 2))


def test_a_playoff_orders_only_the_level_sides_and_changes_no_total():
    ended = outcome(LEVEL_SECOND, [0, -30, 30, 41], cut=2)
    assert (ended.places, ended.totals) == ((1, 3, 2, 4), tuple(LEVEL_SECOND))
    assert ended.ended_after == 2


def test_a_playoff_is_repeated_among_those_still_level_across_the_cut():
    rounds = [[104, 88, 88, 88], [0, 9, 2, 9]]
    assert outcome(*rounds, cut=2).playoff == (1, 3)
    assert outcome(*rounds, [0, 1, 0, 5], cut=2).places == (1, 3, 4, 2)


def test_a_playoff_after_a_stop_cannot_unseat_the_winner():
    ended = outcome([20, 15, 15], [0, 30, 9], stopped_after=1, cut=2)
    assert ended.places == (1, 2, 3)


def test_a_side_that_has_gone_comes_last_and_cannot_hold_up_the_end():
    assert outcome([100, 100, 5], gone={0}).places == (3, 1, 2)
    assert outcome(LEVEL_SECOND, cut=2, gone={1}).places == (1, 4, 2, 3)


def test_the_others_play_on_to_the_target():
    going = outcome([90, 20, 5], gone={0})
    assert (going.status, going.ranks) == ("playing", (3, 1, 2))


def test_the_last_side_left_wins_and_with_none_left_nobody_does():
    assert outcome([90, 20], gone={0}).places == (2, 1)
    assert outcome([90, 20], gone={0, 1}).places == (2, 2)
