"""Changing what has not been played."""

from dataclasses import replace

import pytest

from splinkscore.errors import ConfirmationNeeded, Conflict, InvalidInput
from splinkscore.models import Fixture
from splinkscore.services.matches import rounds
from splinkscore.services.tournaments import venue
from splinkscore.services.tournaments.match_terms import set_fixture_options
from splinkscore.services.tournaments.stages import change_rounds, set_stages
from tests import factories as f
from tests.factories import DIRECTOR, TournamentFactory, beat, places, stage

pytestmark = pytest.mark.django_db
ANYWAY = {"author": DIRECTOR, "confirm": True}
KNOCKOUT = stage("single_elimination")


def singles(size, *stages, **details):
    return TournamentFactory(size=size, team_size=1, stages=stages, **details)


def targets(cup):
    return [match.options["target"] for match in f.matches_of(cup, status="playing")]


def test_fewer_rounds_call_off_one_that_is_only_drawn_and_more_reopen_the_stage():
    cup = singles(4, stage("swiss", rounds=3))
    for pair in ((1, 3), (2, 4), (1, 2), (3, 4)):
        beat(cup, *pair)
    with pytest.raises(ConfirmationNeeded) as asked:
        change_rounds(cup.stages.get(), 2, author=DIRECTOR)
    assert "A1 wins." in asked.value.questions
    change_rounds(cup.stages.get(), 2, **ANYWAY)
    assert (places(cup), f.open_pairs(cup)) == ([1, 2, 2, 4], [])
    assert cup.log.filter(text__contains="goes from 3 to 2.").count() == 1
    change_rounds(cup.stages.get(), 3, **ANYWAY)
    assert (places(cup), len(f.open_pairs(cup))) == ([None] * 4, 2)


def test_what_has_been_played_stays():
    cup = singles(4, stage("swiss", rounds=2), stage("single_elimination", takes=2))
    for pair in ((1, 3), (2, 4), (1, 2)):
        beat(cup, *pair)
    with pytest.raises(Conflict, match="has begun, so it can no longer be left out"):
        change_rounds(cup.stages.first(), 1, **ANYWAY)
    beat(cup, 3, 4)
    f.win(f.matches_of(cup, status="playing")[0])
    with pytest.raises(Conflict, match="Stage 2 has begun"):
        change_rounds(cup.stages.first(), 3, **ANYWAY)
    with pytest.raises(Conflict, match="Stage 2 is drawn and under way"):
        set_stages(cup, [stage("swiss")], **ANYWAY)


def test_a_setting_that_would_move_people_is_refused_by_name():
    cup = singles(4, stage("round_robin"))
    with pytest.raises(Conflict, match="“Groups” can no longer be changed"):
        set_stages(cup, [stage("round_robin", groups=2)], **ANYWAY)


def test_other_tiebreaks_say_who_moves():
    cup = singles(4, stage("swiss", rounds=2, tiebreaks=[]))
    beat(cup, 1, 3)
    f.win(f.match_of(cup, 2, 4))
    wanted = [stage("swiss", tiebreaks=["score_difference"])]
    with pytest.raises(ConfirmationNeeded) as asked:
        set_stages(cup, wanted, author=DIRECTOR.at_a_page(), confirm=False)
    assert asked.value.questions == [
        "Swiss: “Tiebreaks” goes from none to “Score difference”.",
        "2 entrants move in the standings.",
    ]


def test_a_third_place_match_comes_and_goes():
    cup = singles(4, KNOCKOUT)
    f.play_out(cup)
    set_stages(cup, [stage("single_elimination", third_place=True)], **ANYWAY)
    assert (places(cup), f.open_pairs(cup)) == ([1, 2, None, None], [[4, 3]])
    set_stages(cup, [stage("single_elimination", third_place=False)], **ANYWAY)
    assert (places(cup), f.open_pairs(cup)) == ([1, 2, 3, 3], [])


def test_a_third_place_match_that_is_added_in_time_is_called_before_the_final():
    cup = singles(4, KNOCKOUT, table_count=1)
    beat(cup, 1, 4)
    set_stages(cup, [stage("single_elimination", third_place=True)], **ANYWAY)
    beat(cup, 2, 3)
    assert f.tables(cup) == {1: [4, 3]}


def test_a_new_target_reaches_only_matches_that_have_not_begun():
    cup = singles(4, KNOCKOUT)
    f.record(f.match_of(cup, 1, 4), (9, 1), (5, 1), confirm=True)
    set_stages(
        cup, [replace(KNOCKOUT, options={"target": 20}, final_options={"target": 10})], **ANYWAY
    )
    assert targets(cup) == [30, 20]
    beat(cup, 1, 4)
    beat(cup, 2, 3)
    assert targets(cup) == [10]


def test_one_matchs_target_outlasts_a_correction_that_replaces_the_match():
    cup = singles(4, KNOCKOUT)
    final = Fixture.objects.get(stage__tournament=cup, round=2)
    with pytest.raises(InvalidInput, match="whole number"):
        set_fixture_options(final, {"target": 0}, **ANYWAY)
    set_fixture_options(final, {"target": 77}, **ANYWAY)
    semi = beat(cup, 1, 4)
    beat(cup, 2, 3)
    rounds.correct_round(semi, 1, f.scores((5, 1), (40, 0)), **f.how(confirm=True))
    assert (f.open_pairs(cup), targets(cup)) == ([[4, 2]], [77])
    with pytest.raises(Conflict, match="has not begun"):
        set_fixture_options(semi.fixture, {"target": 10}, **ANYWAY)


def test_held_calls_leave_a_free_table_empty():
    cup = singles(4, KNOCKOUT, table_count=1)
    venue.hold_calls(cup, author=DIRECTOR)
    assert f.tables(cup) == {1: [1, 4]}
    beat(cup, 1, 4)
    assert f.tables(cup) == {}
    venue.hold_calls(cup, held=False, author=DIRECTOR)
    assert f.tables(cup) == {1: [2, 3]}
