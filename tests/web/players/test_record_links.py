import pytest
from django.urls import reverse

from splinkscore.services.players import claims
from tests import factories as f
from tests.seasons import hold, player_account, profile, season_of

pytestmark = pytest.mark.django_db


def test_an_events_pages_lead_to_its_records_and_its_season(organiser, client, desk):
    cup = hold(season := season_of(organiser), "Al Bo")
    record = reverse("entrant-record", args=[f.entrant(cup, 1).public_id])
    standings = client.get(reverse("podium", args=[cup.public_id])).text
    assert record in standings
    assert season.get_absolute_url() in standings
    assert record in client.get(f.matches_of(cup)[0].get_absolute_url()).text

    coming = hold(season, "Bo Al", play=False)
    entrants = desk.get(reverse("entrants", args=[coming.public_id])).text
    assert reverse("match-players", args=[coming.public_id]) in entrants
    by_rating = reverse("seed-by-rating", args=[coming.public_id])
    assert by_rating in entrants
    desk.post(by_rating, {"confirm": ""})
    assert f.entrant(coming, 1).name == "Al"

    claims.claim(player_account(), profile("Al"), "It is me")
    dashboard = desk.get(reverse("dashboard")).text
    assert "1 claim" in dashboard
    assert reverse("run-season", args=[season.public_id]) in dashboard
