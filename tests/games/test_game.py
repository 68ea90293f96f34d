"""What the rest of the product can ask of any game."""

import json

import pytest

from splinkscore.games.deck_splash import DECK_SPLASH
from splinkscore.games.scoring import MatchTerms
from splinkscore.games.splink import SPLINK

pytestmark = pytest.mark.parametrize("game", [SPLINK, DECK_SPLASH], ids=lambda game: game.key)


def test_the_usual_table_can_play_with_every_team_size_and_has_a_mark_for_each_seat(game):
    for size in game.team_sizes:
        game.check_shape([size] * game.table_size)
    assert len(set(game.clean_symbols(game.most_players, None))) == game.most_players


def test_ranks_follow_the_direction_that_the_game_declares(game):
    ranks = game.scoring.outcome(game.clean_options({}), 2, [[3, 9]]).ranks
    assert ranks == ((1, 2) if game.lowest_wins else (2, 1))


def test_a_match_with_no_rounds_has_not_ended_even_if_it_is_stopped(game):
    options = game.clean_options({})
    assert game.scoring.outcome(options, 2, []).status == "playing"
    assert game.scoring.outcome(options, 2, [], MatchTerms(stopped_after=1)).places is None


def test_a_longer_match_is_expected_to_take_longer(game):
    short, long = (game.clean_options({game.length_option: length}) for length in (1, 100))
    assert 0 < game.scoring.minutes(short, [1, 1]) < game.scoring.minutes(long, [1, 1])


def test_the_pads_limits_are_json(game):
    assert json.loads(json.dumps(game.scoring.limits(game.clean_options({}))))
