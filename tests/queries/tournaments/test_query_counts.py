"""The number of queries does not grow with the field."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from tests.factories import TournamentFactory, fresh, matches_of, scores, stage, sweep, win
from tests.soak import scaled


def queries(action):
    with CaptureQueriesContext(connection) as captured:
        assert action().status_code == 200
    return len(captured)


def measure(desk, tournament):
    def post(match, pairs):
        number = fresh(match).rounds_played + 1
        body = {"action": "record", "number": number, "submission": str(number)}
        address = reverse("pad-action", args=[match.public_id])
        body["scores"] = scores(*pairs)
        return queries(lambda: desk.post(address, body, "application/json"))

    first, second = matches_of(tournament)[:2]
    win(first)
    pages = ("tournament", "tables", "podium", "entrants", "find", "tv", "desk")
    return {
        "a round": post(second, [(5, 0), (5, 0), (5, 1), (5, 1)]),
        "a round that fills the next fixture": post(second, sweep(second)),
        **{
            p: queries(lambda p=p: desk.get(reverse(p, args=[tournament.public_id]))) for p in pages
        },
    }


@pytest.mark.soak
@pytest.mark.django_db
@pytest.mark.parametrize("format_", ["single_elimination", "double_elimination", "swiss"])
def test_pages_and_rounds_cost_the_same_in_a_small_field_and_a_large_one(desk, organiser, format_):
    small, large = (
        measure(desk, TournamentFactory(organiser=organiser, size=size, stages=[stage(format_)]))
        for size in (16, scaled(64, 512))
    )
    assert small == large
    assert small["a round"] < small["a round that fills the next fixture"] - 10
