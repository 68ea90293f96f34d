"""The pages, exports and API say what the standings leave out, and show a plate."""

import json
from itertools import pairwise
from math import comb

import pytest
from django.urls import reverse

from splinkscore.models import Stage
from splinkscore.queries.tournaments.exports import standings_table
from splinkscore.services.tournaments import absences, rulings
from splinkscore.services.tournaments.archive import export_tournament, import_tournament
from tests.factories import (
    DIRECTOR,
    TournamentFactory,
    api_client,
    beat,
    entrant,
    entries,
    match_of,
    places,
    play_out,
    record,
    stage,
    tables,
)

pytestmark = pytest.mark.django_db


def page(client, name, tournament, query=""):
    return client.get(reverse(name, args=[tournament.public_id]) + query).text


def from_api(tournament):
    return (
        api_client(tournament.organisers.get())
        .get(f"/api/v1/tournaments/{tournament.public_id}")
        .json()
    )


def test_an_early_leaver_is_named_wherever_the_standings_are(client):
    tournament = TournamentFactory(size=4, stages=[stage("round_robin")])
    beat(tournament, 4, 1)
    assert absences.withdraw(entrant(tournament, 4), author=DIRECTOR, confirm=True)
    for name in ("podium", "tournament", "print-bracket"):
        assert "A4 &amp; B4 withdrew having played under half" in page(client, name, tournament)
    assert "leave out their results" in " ".join(tournament.log.values_list("text", flat=True))
    records = {
        row["seed"]: (row["left_out"], row["played"]) for row in from_api(tournament)["records"]
    }
    assert (records[4], records[1]) == ((True, 0), (False, 0))
    table = standings_table(tournament)
    assert table.headings[-1] == "Results left out"
    assert [row[-1] for row in table.rows] == [None, None, None, "yes"]


def ring():
    tournament = TournamentFactory(size=4, stages=[stage("round_robin")])
    fixture = match_of(tournament, 1, 4).fixture
    rulings.set_no_shows(fixture, [entrant(tournament, 4)], author=DIRECTOR, confirm=True)
    return tournament


def test_a_row_names_the_opponent_whom_its_tiebreak_left_out(client):
    tournament = ring()
    beat(tournament, 2, 3)
    beat(tournament, 3, 1)
    beat(tournament, 2, 4)
    beat(tournament, 3, 4)
    record(match_of(tournament, 1, 2), (40, 0), (40, 0), (0, 1), (0, 1))
    assert places(tournament) == [1, 3, 2, 4]
    assert "Not counting matches with A4 &amp; B4" in page(client, "podium", tournament)
    assert from_api(tournament)["records"][0]["decided_without"] == [4]


def test_stored_and_exported_stages_keep_the_rules_that_they_were_drawn_under():
    tournament = TournamentFactory(size=4, stages=[stage("round_robin")])
    old = {"groups": 1, "tiebreaks": ["head_to_head"]}
    Stage.objects.update(settings=old)
    beat(tournament, 4, 1)
    assert not absences.withdraw(entrant(tournament, 4), author=DIRECTOR, confirm=True)
    play_out(tournament)
    file = json.loads(export_tournament(tournament))
    file["stages"][0]["settings"] = old
    copy = import_tournament(tournament.organisers.get(), json.dumps(file).encode())
    for each in (tournament, copy):
        assert places(each) == [1, 2, 3, 4]
        assert [row["points"] for row in from_api(each)["records"]] == [2, 2, 1, 1]


def test_the_form_has_no_switch_for_the_old_rules(client):
    tournament = TournamentFactory(stages=[stage("round_robin")], started=False)
    client.force_login(tournament.organisers.get())
    form = client.get(reverse("stage", args=[tournament.public_id, 1])).context["form"]
    assert {"legs", "early_leavers"} <= form.fields.keys()
    assert "revised_rules" not in form.fields


@pytest.mark.parametrize(("size", "leaver", "played"), [(6, 3, 0), (6, None, 2), (4, None, 0)])
def test_on_one_table_everyone_still_rests_after_someone_comes_or_goes(size, leaver, played):
    tournament = TournamentFactory(size=size, stages=[stage("round_robin")], table_count=1)
    order = []
    while called := tables(tournament):
        if len(order) == played:
            played = None
            if leaver:
                absences.withdraw(entrant(tournament, leaver), author=DIRECTOR, confirm=True)
            else:
                absences.enter_now(
                    tournament, entries(size + 1)[size:], author=DIRECTOR, confirm=True
                )
            continue
        order.append(called[1])
        beat(tournament, *called[1])
    assert len(set(map(frozenset, order))) == len(order) == comb(size + (-1 if leaver else 1), 2)
    assert all(set(one).isdisjoint(other) for one, other in pairwise(order)), order
    copy = import_tournament(None, export_tournament(tournament))
    assert places(copy) == places(tournament)


def test_a_plate_is_on_every_page(client):
    tournament = TournamentFactory(size=6, stages=[stage("single_elimination", plate=True)])
    assert "Loser of 3, or a bye" in page(client, "tournament", tournament)
    play_out(tournament)
    assert places(tournament) == [1, 2, 3, 3, 5, 5]
    for name in ("tournament", "print-bracket"):
        assert "Plate final" in page(client, name, tournament)
    assert any("Plate final" in page(client, "tv", tournament, f"?slide={n}") for n in range(1, 5))
    assert "<b>A5 &amp; B5</b> won the plate" in page(client, "podium", tournament)
    assert "Place 5, and won the plate" in page(client, "find", tournament)
    table = standings_table(tournament)
    assert table.headings[-1] == "Won the plate"
    assert [row[1] for row in table.rows if row[-1]] == ["A5 & B5"]
    assert places(import_tournament(None, export_tournament(tournament))) == places(tournament)
