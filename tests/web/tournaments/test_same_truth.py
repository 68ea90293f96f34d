"""Every page, export and record says the same about one event."""

import csv
import re
from importlib import import_module

import pytest
from django.apps import apps
from django.db.models import F
from django.urls import reverse
from django.utils.html import strip_tags

from splinkscore.models import Result
from splinkscore.services.matches import decisions, rounds
from splinkscore.services.players import records
from splinkscore.services.progression.void_matches import abandon
from splinkscore.services.tournaments import absences, draws, rulings
from tests.factories import (
    DIRECTOR,
    MatchFactory,
    TournamentFactory,
    beat,
    entrant,
    entries,
    finish,
    fresh,
    how,
    match_of,
    matches_of,
    play_cycle,
    record,
    scores,
    stage,
)

pytestmark = pytest.mark.django_db
UPGRADE = import_module("splinkscore.migrations.0004_ruled_places_and_search_keys")
SMALL_ROUND = [(5, 0), (5, 0), (4, 1), (4, 1)]


def words(client, route, *args):
    html = client.get(reverse(route, args=[getattr(a, "public_id", a) for a in args])).text
    return " ".join(strip_tags(html.replace("<", " <")).replace("&amp;", "&").split())


def exported(desk, tournament, file):
    sent = desk.get(reverse("export", args=[tournament.public_id, file])).content
    return list(csv.DictReader(sent.decode("utf-8-sig").splitlines()))


def overrule(tournament, *order):
    match = match_of(tournament, *order)
    order = [entrant(tournament, seed) for seed in order]
    rulings.rule(match.fixture, order, author=DIRECTOR, confirm=True)
    return match


def winners(desk, api, tournament, match):
    records.catch_up()
    sides = api("get", f"/matches/{match.public_id}")["sides"]
    rows = exported(desk, tournament, "rounds.csv")
    return {
        tournament.entrants.get(place=1).name,
        re.search(r"The match goes to (\w+)", words(desk, "match", match))[1],
        re.search(r"The match goes to (\w+)", words(desk, "pad", match))[1],
        *(side["name"] for side in sides if side["place"] == 1),
        *(row["Side"] for row in rows if row["Side’s place"] == "1"),
        Result.objects.get(match=match, place=1).profile.name,
    }


def test_a_ruling_moves_the_win_everywhere_until_it_is_taken_back(desk, api, organiser):
    tournament = TournamentFactory(organiser=organiser, size=2, team_size=1)
    match = beat(tournament, 1, 2)
    assert winners(desk, api, tournament, match) == {"A1"}
    overrule(tournament, 2, 1)
    assert winners(desk, api, tournament, match) == {"A2"}
    assert "by the organiser’s ruling" in words(desk, "match", match)
    assert "By ruling" in words(desk, "tournament", tournament)
    rounds.correct_round(match, 1, scores((39, 0), (3, 1)), **how(confirm=True))
    assert winners(desk, api, tournament, match) == {"A2"}
    rulings.rule(match.fixture, [], author=DIRECTOR, confirm=True)
    assert winners(desk, api, tournament, match) == {"A1"}


def test_a_ruling_from_the_first_release_is_applied_on_upgrading(desk, api, organiser):
    tournament = TournamentFactory(organiser=organiser, size=2, team_size=1)
    beat(tournament, 1, 2)
    match = overrule(tournament, 2, 1)
    match.sides.update(place=F("scored_place"), scored_place=None)
    assert winners(desk, api, tournament, match) == {"A1", "A2"}
    UPGRADE.apply_rulings(apps, None)
    assert winners(desk, api, tournament, match) == {"A2"}
    rulings.rule(match.fixture, [], author=DIRECTOR, confirm=True)
    assert winners(desk, api, tournament, match) == {"A1"}


def test_an_imported_tournament_keeps_the_ruled_winner(desk, api, organiser):
    tournament = TournamentFactory(organiser=organiser, size=2)
    beat(tournament, 1, 2)
    overrule(tournament, 2, 1)
    file = desk.get(reverse("export", args=[tournament.public_id, "tournament.json"])).content
    match = api("post", "/tournaments/import", file)["fixtures"][0]["match"]
    assert [side["place"] for side in api("get", f"/matches/{match}")["sides"]] == [2, 1]


def deck_splash(players):
    return MatchFactory(game="deck_splash", options={"rounds": 1}, sides=entries(players, 1))


def cards(*faces):
    return [{"card": str(face), "jokers": 0} for face in faces]


def test_the_list_of_matches_shows_a_big_match_by_place(client):
    match = deck_splash(6)
    rounds.record_round(match, 1, cards(9, 8, 7, 6, 5, 4), **how(confirm=True))
    client.get(reverse("go-score", args=[match.score_key]))
    for route in ("home", "recent-matches"):
        assert "Winner: A6 4 A5 5 A4 6 A3 7 A2 8 and 1 more" in words(client, route)


def test_a_finished_heat_is_listed_by_place(client):
    tournament = TournamentFactory(team_size=1, stages=[stage("heats", sides=4)])
    finish(matches_of(tournament)[0], 3, 4, 1, 2)
    for route in ("tournament", "tables"):
        assert re.findall(r"A\d", words(client, route, tournament))[-4:] == ["A3", "A4", "A1", "A2"]


def test_a_tiebreak_goes_from_the_board_with_its_tie_and_stays_in_the_history(client):
    match = deck_splash(3)
    client.get(reverse("go-score", args=[match.score_key]))
    rounds.record_round(match, 1, cards(4, 9, 4), **how(confirm=True))
    decisions.record_draw(match, ["7", "2"], **how())
    assert "Tiebreak draw" in words(client, "match", match)
    rounds.correct_round(match, 1, cards(4, 9, 5), **how(confirm=True))
    assert "Tiebreak draw" not in words(client, "match", match)
    assert "A1 drew 7, A3 drew 2 No longer counts" in words(client, "history", match)


def test_restore_is_offered_only_where_it_works(client):
    match = record(record(MatchFactory(), *SMALL_ROUND), *SMALL_ROUND)
    client.get(reverse("go-score", args=[match.score_key]))
    for number in (2, 1):
        rounds.undo_round(match, number, **how())
    page = client.get(reverse("history", args=[match.public_id])).text
    (offered,) = re.findall(r'action="([^"]*restore[^"]*)"', page)
    assert client.post(offered, {"submission": "s"}).status_code == 302
    assert fresh(match).rounds_played == 1


def test_shared_champions_are_all_named_and_the_field_is_those_who_came(client):
    level = [stage("round_robin", tiebreaks=[])]
    tournament = TournamentFactory(team_size=1, stages=level, check_in=True, started=False)
    for seed in (1, 2, 3):
        absences.check_in(entrant(tournament, seed), author=DIRECTOR)
    draws.start_tournament(tournament)
    play_cycle(tournament)
    certificate = words(client, "certificate", tournament)
    assert re.findall(r"awarded to (\w+) joint first of (\d)", certificate) == [
        (name, "3") for name in ("A1", "A2", "A3")
    ]
    for route in ("podium", "tv"):
        assert f"{tournament.title} A1 A2 A3" in words(client, route, tournament)
    assert re.search("3 entrants.*Winner: A1, A2, A3", words(client, "tournaments"))


def test_a_void_match_says_what_happened_to_it(client):
    tournament = TournamentFactory(team_size=1)
    conceded = record(match_of(tournament, 1, 4), (5, 0), (4, 1))
    rulings.set_no_shows(conceded.fixture, [entrant(tournament, 1)], author=DIRECTOR, confirm=True)
    assert "A1 conceded, withdrew or did not come. The walkover goes to A4." in words(
        client, "match", conceded
    )
    ruled = overrule(tournament, 3, 2)
    assert "The organiser ruled that A3 wins." in words(client, "match", ruled)


def test_a_match_ended_in_its_first_round_is_no_longer_in_play(client):
    match = MatchFactory()
    abandon(match)
    assert "ended before its first round was finished" in words(client, "match", match)
    played = record(MatchFactory(), *SMALL_ROUND)
    abandon(played)
    assert fresh(played).status == "playing"


def test_nobody_has_won_more_than_they_played(desk, organiser):
    stages = [stage("round_robin", early_leavers="counted")]
    tournament = TournamentFactory(organiser=organiser, size=3, team_size=1, stages=stages)
    absences.withdraw(entrant(tournament, 3), author=DIRECTOR)
    beat(tournament, 1, 2)
    assert "Played Won W/O Diff. Points 1 A1 1 1 1 " in words(desk, "podium", tournament)
    best = exported(desk, tournament, "standings.csv")[0]
    assert (best["Played"], best["Won"], best["Won without play"]) == ("1", "1", "1")


def test_a_table_that_the_room_does_not_have_is_not_free(client):
    tournament = TournamentFactory(table_count=4)
    assert "This table is free" in words(client, "table", tournament, 4)
    assert "The tables here go from 1 to 4" in words(client, "table", tournament, 99)
