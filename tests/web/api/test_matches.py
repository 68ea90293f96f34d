import pytest

from tests.factories import scores

pytestmark = pytest.mark.django_db
SIDES = [["Ana"], ["Bo"]]


def a_round(number, *pairs, **changes):
    return {"submission": f"r{number}", "number": number, "scores": scores(*pairs)} | changes


def test_a_match_from_start_to_correction(api):
    address = (
        "/matches/" + api("post", "/matches", {"options": {"target": 30}, "sides": SIDES})["id"]
    )
    won = api("post", f"{address}/rounds", a_round(1, (30, 0), (4, 6)))
    assert won == api("get", address)
    assert (won["status"], [(s["total"], s["place"]) for s in won["sides"]]) == (
        "finished",
        [(30, 1), (-2, 2)],
    )
    assert "over" in api("post", f"{address}/rounds", a_round(2, (1, 0), (1, 1)), 409)["detail"]
    change = {"submission": "c", "scores": scores((3, 0), (4, 6))}
    assert api("put", f"{address}/rounds/1", change)["status"] == "playing"
    assert api("post", f"{address}/rounds/1/undo", {"submission": "u"})["rounds"] == []


def test_a_tournament_moves_on_by_itself(api):
    body = {"name": "Cup", "options": {"target": 30}, "entrants": [*SIDES, ["Cy"]]}
    address = "/tournaments/" + api("post", "/tournaments", body)["id"]
    event = api("post", f"{address}/start")
    while ready := [f for f in event["fixtures"] if f["status"] == "ready"]:
        api("post", f"/matches/{ready[0]['match']}/rounds", a_round(1, (1, 1), (30, 0)))
        event = api("get", address)
    assert [(s["seed"], s["place"]) for s in event["standings"]] == [(3, 1), (1, 2), (2, 3)]


def test_a_resent_create_makes_one(api):
    for path, body in (("/matches", {"sides": SIDES}), ("/tournaments", {"name": "Cup"})):
        assert len({api("post", path, body | {"submission": "x"})["id"] for _ in range(2)}) == 1


@pytest.mark.parametrize(
    ("path", "body", "status", "cause"),
    [
        ("/matches", "{", 400, "JSON"),
        ("/matches", {}, 422, "sides"),
        ("/matches", {"sides": SIDES, "game": "snap"}, 422, "splink"),
        ("/matches", {"sides": SIDES, "options": {"traget": 5}}, 422, "target"),
        ("/matches", {"sides": SIDES, "option": {}}, 422, "option"),
        ("/tournaments", {"name": " "}, 422, "blank"),
        ("/tournaments", {"name": "Cup", "stages": [{"format": "x"}]}, 422, "single_elimination"),
        ("/tournaments", {"name": "Cup", "entrants": [["A"], ["B", "C"]]}, 422, "B & C"),
        ("/tournaments", {"name": "C", "entrants": [[f"P{n}"] for n in range(1025)]}, 422, "1024"),
        ("/tournaments/nonsense/start", {}, 404, "id"),
        ("/nothing", {}, 404, "openapi.json"),
    ],
)
def test_an_error_names_its_cause(api, path, body, status, cause):
    assert cause in api("post", path, body, status)["detail"]
