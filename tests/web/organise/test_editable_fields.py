"""The fields that a model lists as editable, by each way in."""

import pytest
from django.urls import reverse

from splinkscore.models import Tournament
from tests.factories import TournamentFactory, entrant

pytestmark = pytest.mark.django_db


@pytest.fixture
def cup(organiser):
    return TournamentFactory(organiser=organiser, size=2, started=False, table_count=4)


def test_every_field_that_the_api_sets_survives_an_export(api, cup):
    values = {"name": "Open", "date": "2027-01-02", "place": "Hall", "title": "Ace"}
    values |= {"listed": False, "check_in": True, "draft_draws": True, "sign_off": True}
    values |= {"table_count": 999, "match_minutes": 600}
    values |= {"start_time": "19:30:00", "description": "Cake.\n\nCards."}
    values |= {"cap": 16, "sign_up_button": False, "self_scoring": True}
    assert values.keys() == set(Tournament.EDITABLE)
    api("patch", f"/tournaments/{cup.public_id}", values)
    file = api("get", f"/tournaments/{cup.public_id}/export/tournament.json")
    assert api("post", "/tournaments/import", file).items() >= values.items()


def test_a_bad_value_is_refused_by_its_name(api, cup):
    bad = [("name", " "), ("place", None), ("title", "x" * 41), ("match_minutes", 601)]
    bad += [("table_count", value) for value in (-1, 0, 1000, 10**30, "2")]
    bad += [("start_time", "19:30Z"), ("start_time", "25:00"), ("cap", 0), ("cap", 1025)]
    bad += [("description", "x" * 2001)]
    for name, value in bad:
        refusal = api("patch", f"/tournaments/{cup.public_id}", {name: value}, 422)
        assert [problem["field"] for problem in refusal["problems"]] == [name]


def test_a_page_shows_a_limit_beside_its_field_and_saves_nothing(desk, cup):
    sent = {"name": "Renamed", "listed": "True", "table_count": 1000}
    page = desk.post(reverse("details", args=[cup.public_id]), sent).context
    assert page["day"].errors == {"table_count": ["Give a whole number from 1 to 999."]}
    assert page["tournament"].name == Tournament.objects.get().name == cup.name

    sent = {"player_0": "Ann", "player_1": "Bo", "seed": 1, "pinned_table": 5}
    page = desk.post(reverse("entrant", args=[cup.public_id, entrant(cup, 1).public_id]), sent)
    assert page.context["form"].errors == {"pinned_table": ["Tables go from 1 to 4."]}
    assert entrant(cup, 1).name == "A1 & B1"
