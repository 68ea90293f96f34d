import pytest
from django.db import transaction

from tests.factories import (
    TournamentFactory,
    UserFactory,
    api_client,
    entrant,
    matches_of,
    scores,
    win,
)
from tests.web.test_odd_input import mutations

pytestmark = pytest.mark.django_db
ROSTER = b"Player\nAl\nBo\nCy\nDi\nEd\n"


def test_a_whole_day_through_the_api(api):
    body = {"name": "Cup", "options": {"target": 30}, "team_size": 1, "check_in": True}
    base = "/tournaments/" + api("post", "/tournaments", body)["id"]
    assert len(api("post", f"{base}/roster/preview", ROSTER)["entrants"]) == 5
    ids = [row["id"] for row in api("post", f"{base}/roster", ROSTER)["standings"]]
    api("delete", f"{base}/entrants/{ids.pop()}")
    for each in ids:
        api("patch", f"{base}/entrants/{each}", {"checked_in": True})
    offered = api("get", f"{base}/suggestions?tables=1&hours=9")[0]
    assert api("put", f"{base}/stages", {"stages": offered["stages"]})["stages"][0]["groups"] == 1
    api("patch", base, {"draft_draws": True, "sign_off": True, "table_count": 2})

    api("post", f"{base}/start")
    api("post", f"{base}/swap", {"entrants": ids[2:]})
    api("put", f"{base}/tables/1", {"closed": True})
    first, second = api("post", f"{base}/publish")["fixtures"][:2]
    assert (first["seeds"], first["table"], second["stand"]) == ([1, 3], 2, "queued")

    won = {"submission": "1", "number": 1, "scores": scores((30, 0), (1, 1))}
    api("post", f"/matches/{first['match']}/rounds", won)
    assert api("get", f"{base}/desk")["unsigned"] == [first["id"]]
    api("post", f"{base}/fixtures/{first['id']}/sign-off", {})
    event = api("put", f"{base}/fixtures/{second['id']}/no-shows", {"entrants": [ids[1]]})
    assert [event["fixtures"][1][key] for key in ("result", "order", "absent")] == [
        "walkover",
        [4, 2],
        [2],
    ]
    api(
        "put",
        f"{base}/fixtures/{event['fixtures'][2]['id']}/ruling",
        {"entrants": [ids[0], ids[3]]},
    )
    api("post", f"{base}/entrants/{ids[2]}/substitute", {"position": 0, "name": "Flo"})
    assert api("post", f"{base}/clock", {"action": "start", "minutes": 5})["clock"]["ends_at"]
    api("post", f"{base}/entrants/{ids[2]}/withdraw", {})
    event = api("post", f"{base}/entrants/{ids[1]}/withdraw", {})
    # The other two withdrew having played under half, so their matches count for nobody.
    assert [(row["seed"], row["points"]) for row in event["records"][:2]] == [(1, 1), (4, 0)]
    assert event["status"] == "finished"
    assert api("get", f"{base}/log")[0]["text"].startswith("Withdrew Bo. They had played under")

    copy = api("post", "/tournaments/import", api("get", f"{base}/export/tournament.json"))
    assert copy["records"] == event["records"]
    api("delete", base, expect=422)
    api("delete", f"{base}?confirm=true")
    assert [row["id"] for row in api("get", "/tournaments")] == [copy["id"]]


def test_teams_are_made_from_singles(api):
    base = "/tournaments/" + api("post", "/tournaments", {"name": "Cup"})["id"]
    api("post", f"{base}/singles", {"names": ["Al", "Bo", "Cy"]})
    assert sorted(api("post", f"{base}/teams", {})["standings"][0]["players"]) == ["Al", "Bo"]
    assert api("get", f"{base}/singles") == [{"name": "Cy", "level": 2}]


def test_drafts_and_the_directors_reads_are_for_organisers(api):
    body = {"name": "Cup", "entrants": [["Al"], ["Bo"]], "draft_draws": True}
    base = "/tournaments/" + api("post", "/tournaments", body)["id"]
    assert api("post", f"{base}/start")["fixtures"][0]["draft"]
    other = api_client(UserFactory())
    assert other.get(f"/api/v1{base}").json()["fixtures"] == []
    for read in ("desk", "log", "singles", "export/rounds.csv", "suggestions?tables=1&hours=1"):
        assert other.get(f"/api/v1{base}/{read}").status_code == 403


@pytest.mark.soak
def test_no_body_gives_a_500(organiser):
    event, client = TournamentFactory(organiser=organiser, size=3), api_client(organiser)
    one, other = (entrant(event, seed).public_id for seed in (2, 3))
    fixture, both = f"fixtures/{matches_of(event)[0].fixture_id}", {"entrants": [one, other]}
    playoff = {
        "format": "swiss",
        "takes": 2,
        "tiebreaks": ["head_to_head"],
        "options": {"target": 9},
    }
    for method, path, body in [
        ("patch", "", {"name": "N", "table_count": 2, "match_minutes": 5}),
        ("put", "/stages", {"stages": [{"format": "single_elimination"}]}),
        ("post", "/entrants", {"entrants": [["X", "Y"]]}),
        (
            "patch",
            f"/entrants/{one}",
            {"name": "N", "players": ["X", "Y"], "seed": 2, "pinned_table": 1},
        ),
        ("post", f"/entrants/{one}/substitute", {"position": 1, "name": "N"}),
        ("post", "/singles", {"names": ["X"], "level": 1}),
        ("post", "/swap", both),
        ("post", "/stages/1/lots", both),
        ("put", f"/{fixture}/ruling", both),
        ("put", f"/{fixture}/no-shows", both),
        ("put", f"/{fixture}/table", {"table": 4}),
        ("post", "/clock", {"action": "start", "minutes": 5}),
    ]:
        bodies = [body, *(odd for odd in mutations(body) if isinstance(odd, dict))]
        if path == "/stages":
            bodies += [{"stages": [*body["stages"], odd]} for odd in mutations(playoff)]
        for sent in bodies:
            with transaction.atomic():
                address = f"/api/v1/tournaments/{event.public_id}{path}"
                response = getattr(client, method)(address, sent, "application/json")
                transaction.set_rollback(True)
            assert response.status_code in ((200,) if sent is body else (200, 409, 422)), (
                path,
                sent,
            )


def test_a_match_says_when_a_ruling_gave_its_places(api, organiser):
    event = TournamentFactory(organiser=organiser, size=2)
    match = win(matches_of(event)[0])
    assert not api("get", f"/matches/{match.public_id}")["by_ruling"]
    order = {"entrants": [entrant(event, seed).public_id for seed in (2, 1)], "confirm": True}
    api("put", f"/tournaments/{event.public_id}/fixtures/{match.fixture_id}/ruling", order)
    ruled = api("get", f"/matches/{match.public_id}")
    assert (ruled["by_ruling"], [side["place"] for side in ruled["sides"]]) == (True, [2, 1])
