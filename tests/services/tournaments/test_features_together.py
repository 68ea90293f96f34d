"""Features that must work in each other's company."""

import json

import pytest

from splinkscore.games import DEFAULT_GAME
from splinkscore.models import Club, Player, Profile, Result, Team, Tournament
from splinkscore.queries.players.ratings import rating_list
from splinkscore.queries.players.record import record
from splinkscore.queries.seasons.leaderboard import leaderboard
from splinkscore.queries.tournaments.entrants import standings
from splinkscore.queries.tournaments.stages import stage_views
from splinkscore.rooms import opening
from splinkscore.services.clubs.setup import create_club, delete_club
from splinkscore.services.players import records
from splinkscore.services.rooms.bots import enter_bots, play_for_bots
from splinkscore.services.seasons.ending import close
from splinkscore.services.tournaments import absences, draws, mixers
from splinkscore.services.tournaments.archive import export_tournament, import_tournament
from splinkscore.services.tournaments.archive.replacing import replace_tournament
from splinkscore.services.tournaments.disputes import raise_dispute
from splinkscore.services.tournaments.finishing import finish_now, play_on
from splinkscore.services.tournaments.setup import delete_tournament
from tests import factories as f
from tests import nights
from tests.mixers import BY, in_play, mixer, score, status

pytestmark = pytest.mark.django_db


def test_a_level_match_is_nobodys_win():
    event = mixer(4, rounds=2)
    score(in_play(event)[0], 10, 10)
    score(in_play(event)[0], 20, 10)
    records.catch_up()
    own = [record([profile], DEFAULT_GAME) for profile in Profile.objects.all()]
    assert sorted(each.wins for each in own) == [0, 0, 1, 1]
    assert sorted(each.won for each in rating_list(DEFAULT_GAME)) == [0, 0, 1, 1]
    assert sum(step.won for each in own for step in each.form.steps) == 2
    shared = [(p.wins, p.level, p.losses) for each in own for p in each.partners]
    assert [sum(column) for column in zip(*shared, strict=True)] == [2, 4, 2]
    [view] = stage_views(event, standings(event))
    assert sum(line.wins for line in view.groups[0].lines) == 2


def test_a_match_that_finish_now_stops_level_is_no_win_in_the_table():
    cup = f.TournamentFactory(size=3, stages=[f.stage("round_robin")])
    score(in_play(cup)[0], 10, 10)
    finish_now(cup, **BY)
    cup.refresh_from_db()
    [view] = stage_views(cup, standings(cup))
    assert sorted((line.played, line.wins) for line in view.groups[0].lines) == [
        (0, 0),
        (1, 0),
        (1, 0),
    ]


def test_finish_now_leaves_the_bots_nothing_to_play():
    cup = f.TournamentFactory(size=2, started=False)
    enter_bots(cup, [1] * 6)
    draws.start_tournament(cup)
    finish_now(cup, **BY)
    assert not play_for_bots()


def test_finish_now_with_a_plate_sign_off_a_dispute_and_a_room():
    cup = f.TournamentFactory(
        size=8, sign_off=True, stages=[f.stage("single_elimination", plate=True)]
    )
    won = f.beat(cup, 8, 1)
    raise_dispute(won, f.entrant(cup, 1), "Miscounted", author=f.DIRECTOR)
    opening.for_fixture(f.match_of(cup, 2, 7))
    finish_now(cup, **BY)
    places = f.places(cup)
    assert status(cup) == "finished"
    assert places[7] < places[0]
    assert f.places(import_tournament(None, export_tournament(cup))) == places
    play_on(cup, **BY)
    assert sorted(f.open_pairs(cup)) == [[2, 7], [3, 6], [4, 5]]


def test_a_mixer_with_totals_and_a_substitute_goes_through_a_file_and_is_deleted():
    event = mixer(5, rounds=3)
    mixers.keep(f.entrant(event, 1), f.entrant(event, 2), together=True, **BY)
    nights.play_round(event)
    absences.substitute(f.entrant(event, 1), 0, "Sub", **BY)
    nights.play_round(event)
    finish_now(event, **BY)
    records.catch_up()
    assert Result.objects.count() == 8
    places = f.places(event)
    event = replace_tournament(event, event.organisers.get(), export_tournament(event))
    records.catch_up()
    assert (f.places(event), Result.objects.count()) == (places, 8)
    delete_tournament(event)
    assert not Team.objects.exists()
    assert not Player.objects.exists()


def test_a_name_in_a_nights_corrected_file_is_one_of_the_clubs_people():
    owner = f.UserFactory()
    club = create_club("Elm Road", owner=owner)
    nights.play_round(night := nights.start(club, 4, rounds=1))
    data = json.loads(export_tournament(night))
    data["players"][0]["name"] = "Quentin"
    replace_tournament(night, owner, json.dumps(data).encode())
    records.catch_up()
    assert Result.objects.filter(profile__club=club).count() == 4
    assert club.people.get(name="Quentin").results.count() == 1


def test_a_closed_league_outlives_its_night_and_goes_with_its_club():
    club = create_club("Elm Road")
    nights.play_round(night := nights.start(club, 4, rounds=1))
    close(league := club.seasons.get(), confirm=True)
    table = [(line.lineup.name, line.points) for line in leaderboard(league)]
    delete_tournament(night)
    records.catch_up()
    assert [(line.lineup.name, line.points) for line in leaderboard(league)] == table
    delete_club(club, confirm=True)
    assert not any(kind.objects.exists() for kind in (Club, Tournament, Profile, Player, Team))
