"""A whole season through the API, with three organisers."""

import pytest
from django.urls import reverse

from splinkscore.models import Tournament
from splinkscore.services.tournaments.archive import export_tournament
from splinkscore.services.tournaments.setup import delete_tournament
from tests import factories as f
from tests.factories import api_client
from tests.seasons import assert_a_rebuild_changes_nothing, event

pytestmark = pytest.mark.django_db
STAGES = [f.stage("single_elimination", third_place=True)]
OWLS, FOXES, BEES, CATS = "Owls:Al+Bo", "Foxes:Cy+Di", "Bees:Ed+Fi", "Cats:Gus+Hal"
DOGS, EELS = "Dogs:Ida+Jo", "Eels:Kit+Lu"


def calls_by(user):
    client = api_client(user)

    def call(method, path, body="", expect=200):
        response = getattr(client, method)(f"/api/v1{path}", body, content_type="application/json")
        assert response.status_code == expect, response.content
        return response.json()

    return call


def table(season):
    return [(line["lineup"]["name"], line["points"], line["why"]) for line in season["leaderboard"]]


def test_three_local_events_lead_to_a_title_and_a_correction_carries_through(api, client):
    regions = [{"name": "North"}, {"name": "South"}]
    made = api("post", "/seasons", {"name": "2030", "final_size": 4, "regions": regions})
    path, (north, south) = f"/seasons/{made['id']}", (r["id"] for r in made["regions"])
    hosts = f.UserFactory.create_batch(3)

    first = event(hosts[0], f"{OWLS} {FOXES} {BEES} {CATS}", name="Spring", stages=STAGES)
    second = event(hosts[1], f"{OWLS} {BEES} {FOXES} {CATS}", name="Summer", stages=STAGES)
    for host, cup in zip(hosts, (first, second), strict=False):
        calls_by(host)("post", f"{path}/events", {"tournament": cup.public_id, "region": north})
    laptop = event(hosts[2], f"{DOGS} {EELS} {FOXES}", name="Offline", stages=STAGES)
    file = export_tournament(laptop)
    delete_tournament(laptop)
    calls_by(hosts[2])("post", f"{path}/regions/{south}/import", file)
    calls_by(hosts[2])("post", f"{path}/regions/{south}/import", file, expect=409)
    assert api("get", path)["leaderboard"] == []

    for offer in api("get", path)["events"]:
        cup = offer["tournament"]["id"]
        api("post", f"{path}/events/{cup}/accept", {})
        for arrival in api("get", f"/tournaments/{cup}/players"):
            if known := arrival["likely"]:
                api("post", f"/players/{known['id']}/merge", {"other": arrival["player"]["id"]})
    assert table(api("get", path)) == [
        ("Owls", 60, "A place kept for North"),
        ("Foxes", 44, "An open place, on points"),
        ("Bees", 34, "An open place, on points"),
        ("Dogs", 26, "A place kept for South"),
        ("Cats", 20, "1st reserve"),
        ("Eels", 16, "2nd reserve"),
    ]

    season = api("post", f"{path}/final")
    api("put", f"{path}/declines/{season['leaderboard'][3]['entrant']}")
    national = Tournament.objects.get(public_id=season["final"]["id"])
    assert [e.name for e in national.entrants.all()] == ["Owls", "Foxes", "Bees", "Eels"]
    api("post", f"/tournaments/{national.public_id}/start")
    f.play_out(national)

    def holders():
        [honours] = api("get", "/seasons/hall-of-fame")
        titles = honours["national"] + honours["local"]
        return {t["tournament"]["name"]: (t["name"], t["holder"]["name"]) for t in titles}

    def ratings():
        return {row["player"]["name"]: row["rating"] for row in api("get", "/ratings")}

    assert holders() == {
        "2030: the final": ("SPLINK MASTER", "Owls"),
        "Spring": ("North Champion", "Owls"),
        "Summer": ("North Champion", "Owls"),
        "Offline": ("South Champion", "Dogs"),
    }
    assert "SPLINK MASTER" in client.get(reverse("hall-of-fame")).text
    before = ratings()
    assert max(before.values()) == before["Al"]

    # Spring's final was entered the wrong way round.
    correction = {"submission": "c", "scores": f.scores((9, 1), (9, 1), (35, 0), (35, 0))}
    calls_by(hosts[0])("put", f"/matches/{f.match_of(first, 1, 2).public_id}/rounds/1", correction)
    assert [row[:2] for row in table(api("get", path))[:2]] == [("Foxes", 54), ("Owls", 50)]
    assert holders()["Spring"] == ("North Champion", "Foxes")
    assert holders()["2030: the final"] == ("SPLINK MASTER", "Owls")
    after = ratings()
    assert after["Cy"] > before["Cy"]
    assert after["Al"] < before["Al"]
    # The Eels were not at that event, but met both of its finalists later.
    assert after["Kit"] != before["Kit"]
    assert_a_rebuild_changes_nothing()

    al = api("get", "/ratings?name=al")[0]["player"]["id"]
    [record] = api("get", f"/players/{al}")["records"]
    assert (record["matches"], record["wins"]) == (6, 5)
    cy = api("get", "/ratings?name=cy")[0]["player"]["id"]
    met = api("get", f"/players/{al}/against/{cy}")
    assert (met["matches"], met["wins"], met["losses"]) == (2, 1, 1)
    assert [title["name"] for title in record["titles"]] == ["SPLINK MASTER", "North Champion"]
