import pytest

from splinkscore.errors import ConfirmationNeeded, Conflict
from splinkscore.services.matches import rounds
from splinkscore.services.tournaments import draws
from splinkscore.services.tournaments.setup import StageSpec
from tests.factories import (
    TournamentFactory,
    fresh,
    how,
    match_of,
    matches_of,
    open_pairs,
    places,
    play_out,
    record,
    scores,
    sweep,
    win,
)

pytestmark = pytest.mark.django_db
WITH_THIRD = [StageSpec(settings={"third_place": True})]


def reverse_result(match, **changes):
    rounds.correct_round(match, 1, scores(*sweep(match, 1)), **how(**changes))


def test_the_top_seeds_get_the_byes():
    assert open_pairs(TournamentFactory(size=5)) == [[4, 5], [2, 3]]


def test_a_finished_match_advances_its_winner_at_once():
    tournament = TournamentFactory(size=5)
    win(match_of(tournament, 4, 5), 1)
    assert open_pairs(tournament) == [[1, 5], [2, 3]]
    assert places(tournament) == [None, None, None, 5, None]


@pytest.mark.parametrize(
    ("size", "played", "expected"),
    [(2, 1, [1, 2]), (3, 2, [1, 2, 3]), (4, 4, [1, 2, 3, 4]), (6, 6, [1, 2, 3, 4, 5, 5])],
)
def test_third_place_is_played_only_when_two_can_play_for_it(size, played, expected):
    tournament = TournamentFactory(size=size, stages=WITH_THIRD)
    play_out(tournament)
    assert (tournament.status, len(matches_of(tournament))) == ("finished", played)
    assert places(tournament) == expected


def test_only_the_final_has_the_longer_target():
    stage = StageSpec(settings={"third_place": True}, final_options={"target": 90})
    tournament = TournamentFactory(stages=[stage])
    play_out(tournament)
    assert [match.options["target"] for match in matches_of(tournament)] == [30, 30, 30, 90]


def test_a_wrong_winner_found_in_time_changes_both_next_fixtures():
    tournament = TournamentFactory(stages=WITH_THIRD)
    semi = win(match_of(tournament, 1, 4))
    win(match_of(tournament, 2, 3))
    assert open_pairs(tournament) == [[4, 3], [1, 2]]
    reverse_result(semi)
    assert open_pairs(tournament) == [[1, 3], [4, 2]]


def test_a_wrong_winner_found_late_voids_only_what_followed_from_it():
    tournament = TournamentFactory(size=8)
    play_out(tournament)
    first, semi = match_of(tournament, 1, 8), match_of(tournament, 1, 4)
    with pytest.raises(ConfirmationNeeded) as asked:
        reverse_result(first)
    assert len(asked.value.questions) == 2
    assert "A1 & B1 v A4 & B4" in asked.value.questions[0]
    assert places(tournament)[0] == 1

    reverse_result(first, confirm=True)
    tournament.refresh_from_db()
    assert (tournament.status, open_pairs(tournament)) == ("playing", [[8, 4]])
    assert match_of(tournament, 2, 3).status == "finished"
    assert (fresh(semi).status, len(fresh(semi).counted_rounds)) == ("void", 1)
    with pytest.raises(Conflict, match="void"):
        record(semi, *sweep(semi))


def test_a_correction_that_keeps_the_winner_goes_straight_through():
    tournament = TournamentFactory()
    play_out(tournament)
    semi = match_of(tournament, 1, 4)
    rounds.correct_round(semi, 1, scores((20, 0), (20, 0), (1, 1), (1, 1)), **how())
    assert places(tournament) == [1, 2, 3, 3]


def test_open_matches_never_share_a_table():
    tournament = TournamentFactory(size=8)
    done = [win(match) for match in matches_of(tournament)[:2]]
    rounds.undo_round(done[0], 1, **how())
    tables = [match.fixture.table for match in matches_of(tournament, status="playing")]
    assert len(set(tables)) == len(tables) == 3


def test_starting_twice_draws_once():
    tournament = TournamentFactory()
    draws.start_tournament(tournament)
    assert len(matches_of(tournament)) == 2


def test_one_entrant_is_not_a_tournament():
    with pytest.raises(Conflict, match="at least two"):
        TournamentFactory(size=1)


def test_the_draw_can_be_taken_back_until_a_round_is_entered():
    tournament = TournamentFactory()
    draws.undo_start(tournament)
    assert matches_of(tournament) == []
    draws.start_tournament(tournament)
    win(match_of(tournament, 1, 4))
    with pytest.raises(Conflict):
        draws.undo_start(tournament)


def test_the_largest_field_is_drawn():
    pairs = open_pairs(TournamentFactory(size=1024, team_size=1))
    assert len(pairs) == 512
    assert {sum(pair) for pair in pairs} == {1025}
