import pytest
from django.urls import reverse

from tests.factories import scores
from tests.web.matches.test_casual import latest, start

pytestmark = pytest.mark.django_db
SIDES = [["Ana"], ["Bo"]]


@pytest.mark.parametrize(
    ("game", "options", "round_", "result"),
    [
        ("splink", {"target": 50}, scores((25, 0), (18, 2)), [(25, 2), (51, 1)]),
        ("deck_splash", {"rounds": 1}, [{"card": "9"}, {"card": "2"}], [(9, 1), (37, 2)]),
    ],
)
def test_a_head_start_counts_in_the_total(api, game, options, round_, result):
    body = {"game": game, "options": options, "sides": SIDES, "head_starts": [0, 35]}
    match = api("post", "/matches", body)
    assert [(side["head_start"], side["total"]) for side in match["sides"]] == [(0, 0), (35, 35)]
    body = {"submission": "r", "number": 1, "scores": round_}
    match = api("post", f"/matches/{match['id']}/rounds", body)
    assert [(side["total"], side["place"]) for side in match["sides"]] == result


@pytest.mark.parametrize(
    ("head_starts", "cause"),
    [([5], "each of the 2 sides"), ([0, 100], "less than the target"), ([0, -(10**20)], "2000")],
)
def test_an_impossible_head_start_is_refused(api, head_starts, cause):
    body = {"sides": SIDES, "head_starts": head_starts}
    assert cause in api("post", "/matches", body, 422)["detail"]


def test_typed_head_starts_show_on_the_scoreboard_and_carry_into_a_rematch(client):
    start(client, head_start_1=20, head_start_3=99)
    client.post(reverse("rematch", args=[latest().public_id]))
    match = latest()
    assert match.rematch_of
    assert [(side.head_start, side.total) for side in match.sides.all()] == [(0, 0), (20, 20)]
    assert "80 to go" in client.get(match.get_absolute_url()).text
