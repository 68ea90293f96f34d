import pytest

from splinkscore.errors import ConfirmationNeeded, Conflict, InvalidInput
from splinkscore.models import Player, Team
from splinkscore.queries.tournaments.entrants import entrant_lines
from splinkscore.queries.tournaments.stages import stage_views
from splinkscore.rosters import RosterEntry
from splinkscore.services.tournaments import absences, draws, rulings, singles
from splinkscore.services.tournaments.setup import delete_tournament
from tests.factories import (
    DIRECTOR,
    TournamentFactory,
    beat,
    entrant,
    finish,
    fresh,
    match_of,
    matches_of,
    open_pairs,
    places,
    play_out,
    record,
    stage,
)

pytestmark = pytest.mark.django_db
BY = {"author": DIRECTOR}
EARLY = [(5, 0), (5, 0), (5, 1), (5, 1)]
LATE = [RosterEntry(("Late", "Later"))]


def records(tournament):
    view = stage_views(tournament, entrant_lines(tournament))[0]
    return {line.entrant.seed: line for group in view.groups for line in group.lines}


def test_a_withdrawal_mid_match_gives_walkovers_and_can_be_undone():
    tournament = TournamentFactory(stages=[stage("double_elimination")])
    beat(tournament, 2, 3)
    match = record(match_of(tournament, 1, 4), *EARLY)
    with pytest.raises(ConfirmationNeeded, match="becomes void"):
        absences.withdraw(entrant(tournament, 1), **BY)
    absences.withdraw(entrant(tournament, 1), confirm=True, **BY)
    assert (open_pairs(tournament), places(tournament)[0]) == ([[4, 2]], 4)

    absences.reinstate(entrant(tournament, 1), **BY)
    assert (fresh(match).status, fresh(match).rounds_played) == ("playing", 1)
    assert (open_pairs(tournament), places(tournament)) == ([[1, 4]], [None] * 4)


def test_a_table_of_four_goes_on_as_three_and_takes_the_fourth_back():
    tournament = TournamentFactory(team_size=1, stages=[stage("heats")])
    match = record(matches_of(tournament)[0], (9, 0), (5, 1), (4, 1), (3, 1))
    absences.withdraw(entrant(tournament, 1), **BY)
    assert fresh(match).sitting_out == [0]
    absences.reinstate(entrant(tournament, 1), **BY)
    assert fresh(match).sitting_out == []
    absences.withdraw(entrant(tournament, 1), **BY)
    finish(match, 4, 3, 2)
    assert places(tournament) == [4, 3, 2, 1]


def test_a_withdrawal_leaves_a_finished_stage_as_it_was():
    tournament = TournamentFactory(stages=[stage("round_robin"), stage("heats", takes=3)])
    for order in ((1, 4), (2, 3), (1, 3), (2, 4), (1, 2), (3, 4)):
        beat(tournament, *order)
    before = [line[1:] for line in records(tournament).values()]
    absences.withdraw(entrant(tournament, 1), **BY)
    assert [line[1:] for line in records(tournament).values()] == before
    assert open_pairs(tournament) == [[2, 3]]


def test_when_neither_side_comes_the_next_opponent_gets_a_walkover():
    tournament = TournamentFactory()
    absent = [entrant(tournament, 1), entrant(tournament, 4)]
    rulings.set_no_shows(match_of(tournament, 1, 4).fixture, absent, **BY)
    beat(tournament, 3, 2)
    assert places(tournament) == [3, 3, 1, 3]


def test_a_walkover_scores_no_card_points_and_can_be_taken_back():
    tournament = TournamentFactory(stages=[stage("round_robin")])
    fixture = match_of(tournament, 1, 4).fixture
    rulings.set_no_shows(fixture, [entrant(tournament, 4)], **BY)
    line = records(tournament)[1]
    assert (line.points, line.played, line.scored, line.difference) == (1, 0, 0, 0)
    rulings.set_no_shows(fixture, [], **BY)
    assert (records(tournament)[1].points, open_pairs(tournament)) == (0, [[1, 4], [2, 3]])


def test_a_played_match_takes_no_no_show():
    tournament = TournamentFactory()
    with pytest.raises(Conflict, match="has a result"):
        rulings.set_no_shows(beat(tournament, 1, 4).fixture, [entrant(tournament, 1)], **BY)


@pytest.mark.parametrize("format_", ["single_elimination", "double_elimination", "swiss"])
def test_a_latecomer_takes_a_bye_and_moves_nobody(format_):
    tournament = TournamentFactory(size=7, stages=[stage(format_)])
    before = {match.pk for match in matches_of(tournament)}
    absences.enter_now(tournament, LATE, **BY)
    assert {match.pk for match in matches_of(tournament, status="playing")} > before
    numbers = [match.fixture.number for match in matches_of(tournament)]
    assert len(set(numbers) - {None}) == 4
    play_out(tournament)
    assert all(places(tournament))


def test_the_rounds_that_a_latecomer_missed_are_absences():
    tournament = TournamentFactory(stages=[stage("swiss", rounds=3)])
    beat(tournament, 1, 3)
    beat(tournament, 2, 4)
    absences.enter_now(tournament, LATE, **BY)
    assert (records(tournament)[5].absences, records(tournament)[5].points) == (2, 0)


def test_a_full_bracket_takes_no_latecomer():
    tournament = TournamentFactory()
    with pytest.raises(InvalidInput, match="No bye"):
        absences.enter_now(tournament, LATE, **BY)
    assert tournament.entrants.count() == 4


def test_only_those_who_check_in_are_drawn_until_they_do():
    tournament = TournamentFactory(started=False, check_in=True)
    for seed in (1, 3, 4):
        absences.check_in(entrant(tournament, seed), **BY)
    with pytest.raises(ConfirmationNeeded, match="left out of the draw: A2 & B2"):
        draws.start_tournament(tournament, confirm=False)
    draws.start_tournament(tournament)
    assert open_pairs(tournament) == [[3, 4]]
    absences.check_in(entrant(tournament, 2), **BY)
    assert open_pairs(tournament) == [[1, 2], [3, 4]]


def test_a_substitute_is_a_new_player_from_now_on():
    tournament = TournamentFactory()
    semi = beat(tournament, 1, 4)
    beat(tournament, 2, 3)
    absences.substitute(entrant(tournament, 1), 1, "Zoë", **BY)
    final = match_of(tournament, 1, 2)
    assert [str(seat) for seat in fresh(semi).seats + final.seats[:2]] == [
        *("A1", "B1", "A4", "B4"),
        *("A1", "Zoë"),
    ]
    assert final.seats[0].player == semi.seats[0].player
    delete_tournament(tournament)
    assert (Player.objects.count(), Team.objects.count()) == (0, 0)


def test_strong_players_are_paired_with_new_ones_and_the_last_to_come_waits():
    tournament = TournamentFactory(size=0, started=False)
    for level, names in ((3, "S1 S2 S3"), (2, "R1 R2"), (1, "N1 N2 N3"), (3, "Last")):
        singles.add_singles(tournament, names.split(), level, **BY)
    made = singles.make_teams(tournament, balanced=True, **BY)
    assert sorted(e.name[0] + e.name[5] for e in made) == ["RR", "SN", "SN", "SN"]
    assert [single.name for single in tournament.singles.all()] == ["Last"]


def test_random_teams_use_everyone_once():
    tournament, names = TournamentFactory(size=0, started=False), [f"P{n}" for n in range(30)]
    singles.add_singles(tournament, names, 2, **BY)
    singles.make_teams(tournament, balanced=False, **BY)
    paired = [player for line in entrant_lines(tournament) for player in line.players]
    assert paired != names
    assert sorted(paired) == sorted(names)
