"""Formats and chains of them, through the real services."""

import pytest

from splinkscore.errors import ConfirmationNeeded, Conflict, InvalidInput
from splinkscore.queries.tournaments.desk import desk
from splinkscore.queries.tournaments.entrants import entrant_lines
from splinkscore.queries.tournaments.stages import stage_views
from splinkscore.services.matches import rounds
from splinkscore.services.tournaments import draws
from splinkscore.services.tournaments.stages import StageSpec, set_stages, stage_specs
from tests.brackets.event import FIXED_SIDES
from tests.factories import (
    DIRECTOR,
    TournamentFactory,
    beat,
    entrant,
    finish,
    fresh,
    how,
    match_of,
    matches_of,
    open_pairs,
    places,
    play_cycle,
    play_out,
    record,
    scores,
    seeds,
    stage,
    sweep,
    tables,
)

pytestmark = pytest.mark.django_db
GROUPS = [stage("round_robin", groups=2), stage("single_elimination", takes=4)]
CYCLE = [stage("round_robin"), stage("single_elimination", takes=2)]


def reverse(match, **changes):
    loser = [side.place for side in match.sides.all()].index(2)
    rounds.correct_round(match, 1, scores(*sweep(match, loser)), **how(**changes))


def play_groups(tournament):
    while group := matches_of(tournament, status="playing", fixture__stage__position=0):
        for match in group:
            finish(match, *sorted(seeds(match)))


def first_group(tournament):
    return stage_views(tournament, entrant_lines(tournament))[0].groups[0].lines


@pytest.mark.parametrize("size", [2, 3])
@pytest.mark.parametrize("format_", FIXED_SIDES)
def test_the_smallest_fields_work_in_every_format(format_, size):
    tournament = TournamentFactory(size=size, stages=[stage(format_)])
    while playing := matches_of(tournament, status="playing"):
        finish(playing[0], *sorted(seeds(playing[0])))
    # Two Swiss rounds leave the second and third seeds with a loss and a bye each.
    assert places(tournament) == [1, 2, 2 if format_ == "swiss" else 3][:size]


@pytest.mark.parametrize(("first_final", "left"), [((1, 2), []), ((2, 1), [[1, 2]])])
def test_the_second_final_is_played_only_when_earned(first_final, left):
    tournament = TournamentFactory(size=2, stages=[stage("double_elimination")])
    beat(tournament, 1, 2)
    beat(tournament, *first_final)
    assert open_pairs(tournament) == left
    assert desk(tournament).matches == 2 + len(left)


def test_groups_lead_into_a_playoff_with_its_own_options():
    playoff = StageSpec(takes=4, options={"target": 60}, final_options={"target": 90})
    tournament = TournamentFactory(size=8, stages=[GROUPS[0], playoff])
    play_groups(tournament)
    assert sorted(map(sorted, open_pairs(tournament))) == [[1, 3], [2, 4]]
    assert places(tournament) == [None] * 4 + [5, 5, 7, 7]
    play_out(tournament)
    assert [match.options["target"] for match in matches_of(tournament)[-4:]] == [30, 60, 60, 90]
    assert (tournament.status, places(tournament)[:4]) == ("finished", [1, 2, 3, 3])


def test_a_correction_that_changes_who_went_through_voids_only_their_matches():
    tournament = TournamentFactory(size=8, stages=GROUPS)
    play_groups(tournament)
    spoilt, other = beat(tournament, 2, 4), beat(tournament, 1, 3)
    decider = match_of(tournament, 4, 5)
    with pytest.raises(ConfirmationNeeded) as asked:
        reverse(decider)
    assert asked.value.questions[0] == "A5 & B5 goes through to stage 2 instead of A4 & B4."
    assert "A2 & B2 v A4 & B4" in asked.value.questions[1]
    reverse(decider, confirm=True)
    assert (fresh(spoilt).status, fresh(other).status) == ("void", "finished")
    assert open_pairs(tournament) == [[2, 5]]


def test_re_entering_a_group_result_loses_nothing_of_a_playoff_under_way():
    tournament = TournamentFactory(size=8, stages=GROUPS)
    play_groups(tournament)
    semi, last = beat(tournament, 2, 4), match_of(tournament, 1, 4)
    rounds.undo_round(last, 1, **how())
    assert list(tables(tournament).values()) == [[1, 4]]
    finish(last, 1, 4)
    assert (fresh(semi).status, list(tables(tournament).values())) == ("finished", [[1, 3]])


def test_a_playoff_that_has_not_begun_waits_for_a_reopened_group():
    tournament = TournamentFactory(size=8, stages=GROUPS)
    play_groups(tournament)
    with pytest.raises(ConfirmationNeeded, match="stage 2 is taken back"):
        rounds.undo_round(match_of(tournament, 1, 4), 1, **how())
    rounds.undo_round(match_of(tournament, 1, 4), 1, **how(confirm=True))
    assert open_pairs(tournament) == [[1, 4]]


def test_correcting_a_result_back_restores_what_it_had_voided():
    tournament = TournamentFactory()
    play_out(tournament)
    semi, final = match_of(tournament, 1, 4), match_of(tournament, 1, 2)
    reverse(semi, confirm=True)
    reverse(fresh(semi))
    assert (fresh(final).status, places(tournament)) == ("finished", [1, 2, 3, 3])


def test_a_correction_that_keeps_the_winner_can_still_change_the_places():
    tournament = TournamentFactory(
        size=3, stages=[stage("round_robin", tiebreaks=["score_difference"])]
    )
    play_cycle(tournament)
    assert places(tournament) == [1, 1, 1]
    match = match_of(tournament, 1, 2)
    rounds.correct_round(match, 1, scores(*sweep(match)), **how())
    assert places(tournament) == [1, 3, 2]


def test_a_circle_of_wins_is_parted_by_lots_that_are_logged():
    tournament = TournamentFactory(size=3, stages=CYCLE)
    play_cycle(tournament)
    lines = first_group(tournament)
    assert [(line.rule, line.through) for line in lines] == [
        ("recorded_draw", through) for through in (True, True, False)
    ]
    assert tournament.log.last().text.endswith(", ".join(line.entrant.name for line in lines) + ".")


def test_a_director_who_checks_draws_records_the_lots():
    tournament = TournamentFactory(size=3, stages=CYCLE, draft_draws=True)
    draws.publish_draw(tournament, author=DIRECTOR)
    play_cycle(tournament)
    assert [len(tie.entrants) for tie in desk(tournament).ties] == [3]
    order = [entrant(tournament, seed) for seed in (3, 1, 2)]
    draws.draw_lots(tournament.stages.first(), order, in_order=True, author=DIRECTOR)
    draws.publish_draw(tournament, author=DIRECTOR)
    assert (open_pairs(tournament), desk(tournament).decisions) == ([[3, 1]], 0)


def test_sides_level_across_the_cut_play_on():
    tournament = TournamentFactory(size=8, team_size=1, stages=[stage("heats")])
    heat = record(matches_of(tournament)[0], (40, 0), (20, 1), (20, 1), (5, 1))
    assert (heat.status, heat.sitting_out) == ("playing", [0, 3])
    record(heat, (0, 0), (3, 2), (9, 0), (0, 0))
    finish(matches_of(tournament)[1], 2, 3)
    assert sorted(open_pairs(tournament)[0]) == [1, 2, 3, 5]


def test_a_stage_to_come_can_change_but_a_drawn_one_cannot():
    tournament = TournamentFactory(size=8, stages=GROUPS)
    set_stages(tournament, [GROUPS[0], stage("double_elimination", takes=6)], author=DIRECTOR)
    with pytest.raises(Conflict, match="drawn"):
        set_stages(tournament, [stage("swiss")], author=DIRECTOR)
    assert [spec.takes for spec in stage_specs(tournament)] == [None, 6]


@pytest.mark.parametrize(
    ("stages", "cause"),
    [
        ([stage("heats", sides=5)], "at most 8 players"),
        ([stage("swiss", takes=4)], "first stage"),
        ([stage("swiss"), stage("swiss", takes=10**9)], "2 to 1024"),
        ([stage("round_robin")], "Use 2 groups"),
        ([], "at least one stage"),
    ],
)
def test_an_impossible_chain_is_refused_with_its_cause(stages, cause):
    with pytest.raises(InvalidInput, match=cause):
        TournamentFactory(size=70, stages=stages, started=False)


@pytest.mark.parametrize("format_", FIXED_SIDES)
def test_the_lowest_total_wins_deck_splash_in_every_format(format_):
    tournament = TournamentFactory(
        game="deck_splash", team_size=1, options={"rounds": 1}, stages=[stage(format_)]
    )
    while playing := matches_of(tournament, status="playing"):
        cards = [{"card": str(9 - seed), "jokers_given": 0} for seed in seeds(playing[0])]
        rounds.record_round(playing[0], 1, cards, **how())
    assert places(tournament)[3] == 1
    for view in stage_views(tournament, entrant_lines(tournament)):
        assert all(group.lines[0].difference > 0 for group in view.groups)
