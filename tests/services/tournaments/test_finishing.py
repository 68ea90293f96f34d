"""Finish now, and taking it back."""

import pytest

from splinkscore.errors import ConfirmationNeeded, Conflict
from splinkscore.services.matches import rounds
from splinkscore.services.tournaments import absences
from splinkscore.services.tournaments.finishing import finish_now, play_on
from tests import factories as f
from tests.factories import DIRECTOR, TournamentFactory, beat, places, stage

pytestmark = pytest.mark.django_db
ANYWAY = {"author": DIRECTOR, "confirm": True}


def singles(size, *stages, **details):
    return TournamentFactory(size=size, team_size=1, stages=stages, **details)


def begin(tournament, **points):
    match = f.match_of(tournament, *(int(name[1:]) for name in points))
    return f.record(match, *[(points[f"s{seed}"], 1) for seed in f.seeds(match)], confirm=True)


def test_those_still_in_a_knockout_share_a_place_and_the_rest_move_down():
    cup = singles(8, stage("single_elimination"))
    for pair in ((1, 8), (4, 5), (1, 4), (2, 7)):
        beat(cup, *pair)
    finish_now(cup, **ANYWAY)
    assert places(cup) == [1, 1, 1, 5, 6, 1, 6, 6]


def test_those_who_were_to_play_for_third_share_it():
    cup = singles(4, stage("single_elimination", third_place=True))
    beat(cup, 1, 4)
    beat(cup, 2, 3)
    finish_now(cup, **ANYWAY)
    assert places(cup) == [1, 1, 3, 3]


def test_the_preview_names_the_winner_of_a_begun_final_and_changes_nothing():
    cup = singles(2, stage("single_elimination"))
    final = begin(cup, s1=5, s2=9)
    with pytest.raises(ConfirmationNeeded) as asked:
        finish_now(cup, author=DIRECTOR)
    assert asked.value.questions == [
        "The tournament is then over.",
        "A2 wins.",
        "A match stops as it stands: A2 8, A1 4.",
    ]
    assert (f.fresh(final).status, places(cup)) == ("playing", [None, None])
    finish_now(cup, **ANYWAY)
    assert (f.fresh(final).status, places(cup)) == ("finished", [2, 1])
    assert cup.log.filter(author="Director", text__startswith="Finished the tournament").exists()


def test_a_level_match_stands_and_a_correction_decides_it():
    cup = singles(4, stage("single_elimination"))
    beat(cup, 1, 4)
    semi = begin(cup, s2=7, s3=7)
    finish_now(cup, **ANYWAY)
    assert (f.fresh(semi).status, places(cup)) == ("finished", [1, 1, 1, 4])
    rounds.correct_round(semi, 1, f.scores((7, 1), (9, 1)), **f.how(confirm=True))
    cup.refresh_from_db()
    assert (cup.status, places(cup)) == ("finished", [1, 3, 1, 3])


def test_in_heats_those_level_at_the_cut_are_both_still_in():
    heats = [stage("heats", sides=4)]
    cup = singles(8, *heats, game="deck_splash", options={"rounds": 3})
    heat = f.match_of(cup, 1, 4, 5, 8)
    rounds.record_round(heat, 1, [{"card": face} for face in "2559"], **f.how(confirm=True))
    finish_now(cup, **ANYWAY)
    assert places(cup) == [1] * 7 + [8]


def test_the_plate_gives_nobody_a_better_place():
    cup = singles(4, stage("single_elimination", plate=True))
    beat(cup, 1, 4)
    beat(cup, 2, 3)
    beat(cup, 4, 3)
    finish_now(cup, **ANYWAY)
    assert places(cup) == [1, 1, 3, 3]


def test_a_correction_under_the_target_reopens_nothing():
    cup = singles(4, stage("single_elimination"))
    semi = beat(cup, 1, 4)
    finish_now(cup, **ANYWAY)
    rounds.correct_round(semi, 1, f.scores((3, 1), (9, 1)), **f.how(confirm=True))
    assert (f.fresh(semi).status, places(cup)) == ("finished", [4, 1, 1, 1])


def test_a_bye_in_a_round_that_nobody_played_earns_nothing():
    cup = singles(3, stage("swiss", rounds=3))
    finish_now(cup, **ANYWAY)
    assert places(cup) == [1, 1, 1]


def test_a_round_or_stage_with_no_play_is_dropped():
    cup = singles(4, stage("swiss", rounds=3), stage("single_elimination", takes=2))
    for pair in ((1, 3), (2, 4), (2, 1), (3, 4)):
        beat(cup, *pair)
    finish_now(cup, **ANYWAY)
    assert places(cup) == [2, 1, 3, 4]
    assert {row.round for row in cup.stages.get().fixtures.all()} == {1, 2}

    cup = singles(2, stage("round_robin"), stage("single_elimination", takes=2))
    beat(cup, 2, 1)
    finish_now(cup, **ANYWAY)
    assert (places(cup), cup.stages.count()) == ([2, 1], 1)


def test_a_result_that_waits_to_be_signed_off_counts():
    cup = singles(2, stage("single_elimination"), sign_off=True)
    beat(cup, 2, 1)
    finish_now(cup, **ANYWAY)
    assert places(cup) == [2, 1]


def test_going_home_afterwards_costs_nobody_their_place():
    cup = singles(2, stage("single_elimination"))
    finish_now(cup, **ANYWAY)
    with pytest.raises(Conflict, match="nothing to withdraw from"):
        absences.withdraw(f.entrant(cup, 1), **ANYWAY)


def test_playing_on_resumes_stopped_matches():
    cup = singles(4, stage("single_elimination"))
    semi = begin(cup, s1=5, s4=9)
    finish_now(cup, **ANYWAY)
    play_on(cup, **ANYWAY)
    assert (f.fresh(semi).status, f.fresh(semi).rounds_played) == ("playing", 1)
    assert (places(cup), sorted(f.tables(cup).values())) == ([None] * 4, [[1, 4], [2, 3]])
    f.play_out(cup)
    assert places(cup) == [1, 2, 3, 3]
