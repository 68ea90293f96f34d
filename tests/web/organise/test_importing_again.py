"""A corrected file takes the place of the event that it corrects."""

import json

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from splinkscore.models import Player, Tournament
from splinkscore.queries.seasons.titles import titles_of
from splinkscore.services.matches import rounds
from splinkscore.services.players import privacy
from splinkscore.services.players.anonymising import anonymise
from splinkscore.services.tournaments.archive import export_tournament
from splinkscore.services.tournaments.setup import delete_tournament
from tests import factories as f
from tests.seasons import board, event, hold, profile, season_of

pytestmark = pytest.mark.django_db


def upload(client, data, page="/organise/import/", **fields):
    return client.post(page, {"file": SimpleUploadedFile("t.json", data)} | fields)


def corrected_file():
    """Bo beat Al after all."""
    copy = event(f.UserFactory(), "Al Bo Cy Di")
    rounds.correct_round(f.match_of(copy, 1, 2), 1, f.scores((3, 1), (35, 0)), **f.how())
    data = export_tournament(copy)
    delete_tournament(copy)
    return data


@pytest.mark.parametrize("in_season", [False, True])
def test_the_pages_offer_to_replace_it_and_nothing_doubles(organiser, desk, in_season):
    season = season_of(organiser)
    cup = hold(season, "Al Bo Cy Di")
    al, bo, data = profile("Al"), profile("Bo"), corrected_file()
    where = {"page": f"/seasons/{season.public_id}/enter/"} if in_season else {}
    where |= {"region": season.regions.get().public_id}
    assert "Replace “Cup”" in upload(desk, data, **where).text
    assert upload(desk, data, replace=cup.public_id, **where).status_code == 302
    assert Tournament.objects.get().public_id == cup.public_id
    assert [row[0] for row in board(season)][:2] == ["Bo", "Al"]
    assert [len(titles_of([each], "splink")) for each in (al, bo)] == [0, 1]
    assert (profile("Al"), al.results.count()) == (al, 2)
    assert desk.get(cup.get_absolute_url()).status_code == 200


def test_a_renamed_copy_is_recognised_and_can_be_kept_as_well(organiser, desk):
    data = json.loads(export_tournament(event(organiser, "Al Bo"))) | {"name": "Spring Cup"}
    assert "Replace “Cup”" in upload(desk, json.dumps(data).encode()).text
    upload(desk, json.dumps(data).encode(), replace="no")
    assert Tournament.objects.count() == 2


def test_a_program_replaces_only_what_it_names_and_no_erased_name_returns(organiser):
    cup, api = event(organiser, "Al Bo Cy Di"), f.api_client(organiser)
    anonymise(profile("Cy"), confirm=True)
    privacy.edit(profile("Di"), name="Di", hidden=True, by=organiser)

    def send(client, query, data):
        return client.post(f"/api/v1/tournaments/import{query}", data, "application/json")

    data, query = corrected_file(), f"?replace={cup.public_id}"
    assert send(f.api_client(f.UserFactory()), query, data).status_code == 403
    assert send(api, query, data[:-9]).status_code == 422
    assert send(api, query, data).json()["id"] == cup.public_id
    assert not Player.objects.filter(name__in=["Cy", "Di"]).exists()
    assert not Tournament.objects.get().log.filter(text__contains="Cy").exists()
    assert send(api, "", data).json()["id"] != cup.public_id
