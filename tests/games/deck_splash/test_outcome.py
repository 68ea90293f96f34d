import pytest

from splinkscore.errors import Conflict, InvalidInput
from splinkscore.games.scoring import MatchTerms
from tests.games.deck_splash.drawn import GAME


def outcome(*rounds, length=1, draws=(), **flags):
    options = GAME.clean_options({"rounds": length})
    return GAME.scoring.outcome(options, len(rounds[0]), rounds, MatchTerms(draws, **flags))


def drawn(scores, *cards, **flags):
    """A one-round match after these draws, each made by whoever was tied then."""
    draws = []
    for text in cards:
        draws.append(GAME.read_draw(outcome(scores, draws=draws, **flags), text.split()))
    return outcome(scores, draws=draws, **flags)


def test_the_lowest_total_wins_after_the_last_round():
    assert outcome([10, 2, 5], length=2).status == "playing"
    ended = outcome([10, 2, 5], [-5, 9, 1], [9, 0, 0], length=2)
    assert (ended.totals, ended.places, ended.ended_after) == ((5, 11, 6), (1, 3, 2), 2)


def test_lower_places_are_shared_without_a_draw():
    assert outcome([4, 1, 4, 9]).places == (2, 1, 2, 4)


def test_a_shared_lowest_total_waits_for_a_draw():
    tie = outcome([4, 9, 4])
    assert (tie.status, tie.tied, tie.places) == ("tiebreak", (0, 2), None)


def test_those_who_match_on_the_lowest_value_draw_again():
    assert drawn([3, 3, 8, 3], "K 5 5").tied == (1, 3)
    assert drawn([3, 3, 8, 3], "K 5 5", "J 10").tied == (1, 3)


def test_the_draw_changes_no_total_and_its_losers_share_the_next_place():
    ended = drawn([3, 3, 8, 3], "K 5 5", "A JOKER")
    assert (ended.totals, ended.places) == ((3, 3, 8, 3), (2, 2, 4, 1))


def test_a_draw_made_before_a_correction_counts_only_if_all_who_are_tied_took_part():
    draws = [{"sides": [0, 1], "cards": ["2", "9"]}]
    assert outcome([4, 4, 4], draws=draws).tied == (0, 1, 2)
    draws.append({"sides": [0, 1, 2], "cards": ["9", "3", "A"]})
    assert outcome([4, 4, 4], draws=draws).places == (2, 2, 1)


def test_a_match_ended_early_is_judged_as_it_stands():
    assert outcome([4, 2], length=5, stopped_after=1).places == (2, 1)
    assert outcome([4, 4], length=5, stopped_after=1).tied == (0, 1)


def test_players_level_across_the_cut_draw_for_it():
    assert outcome([1, 5, 5, 9], cut=3).places == (1, 2, 2, 4)
    assert outcome([1, 5, 5, 9], cut=2).tied == (1, 2)
    assert drawn([1, 5, 5, 9], "K 2", cut=2).places == (1, 3, 2, 4)


def test_the_losers_of_a_draw_go_on_to_draw_for_the_cut():
    assert drawn([5, 5, 5], "A 2 3", cut=2).tied == (1, 2)
    assert drawn([5, 5, 5], "A 2 3", "9 4", cut=2).places == (1, 3, 2)


def test_a_player_who_has_gone_comes_last_and_never_draws():
    assert outcome([0, 4, 9], gone={0}).places == (3, 1, 2)
    assert outcome([4, 4, 4], gone={0}).tied == (1, 2)
    assert outcome([1, 4, 4, 4], gone={2, 3}, cut=3).places == (1, 2, 3, 3)


def test_the_last_player_left_wins_at_once():
    assert outcome([1, 9], length=5, gone={0}).places == (2, 1)


@pytest.mark.parametrize(
    ("cards", "cause"),
    [
        (["2", "3"], "each of the 3 players"),
        (["2", None, "3"], "Choose a card"),
        (["2", "1", "3"], "no card “1”"),
        (["JOKER"] * 3, "only 2"),
    ],
)
def test_an_impossible_draw_is_refused(cards, cause):
    with pytest.raises(InvalidInput, match=cause):
        GAME.read_draw(outcome([4, 4, 4]), cards)


def test_a_match_that_is_not_tied_takes_no_draw():
    with pytest.raises(Conflict):
        GAME.read_draw(outcome([4, 5]), ["2", "3"])


def test_the_seed_decides_the_apps_draw():
    tie = outcome([4] * 6)
    first, again, other = (GAME.make_draw(tie, [], [], seed) for seed in "aab")
    assert first == again != other
    assert GAME.read_draw(tie, first["cards"]) == first


def test_the_app_draws_from_the_remaining_cards_and_puts_them_back_when_too_few_are_left():
    held = [{"card": card} for card in ["A", "2", "3", "4", "5", "6"] for _copy in range(4)]
    tie, draws = outcome([4] * 10), []
    for _ in range(6):
        draws.append(GAME.make_draw(tie, held, draws, "seed"))
    remaining = sorted(["7", "8", "9", "10", "J", "Q", "K"] * 4 + ["JOKER"] * 2)
    for passed in (draws[:3], draws[3:]):
        assert sorted(card for draw in passed for card in draw["cards"]) == remaining
