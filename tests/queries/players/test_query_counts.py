import pytest
from django.db import connection, reset_queries
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from splinkscore.models.records import Result
from splinkscore.services.players import records
from tests.crowd import Crowd, update_statistics
from tests.seasons import season_of
from tests.soak import scaled


@pytest.mark.soak
@pytest.mark.django_db
def test_pages_make_as_many_queries_for_many_matches_as_for_100(organiser, client):
    crowd = Crowd(season := season_of(organiser, team_size=2, final_size=8))
    one, partner = (profile.public_id for profile in crowd.profiles[:2])

    def queries(matches):
        crowd.grow_to(matches)
        records.catch_up()
        update_statistics()
        assert Result.objects.count() == 4 * matches
        rival = Result.objects.filter(match__results__profile=crowd.profiles[0]).exclude(
            profile__in=crowd.profiles[:2]
        )
        pages = {
            "profile": [one],
            "team": [one, partner],
            "head-to-head": [one, rival.earliest("pk").profile.public_id],
            "season": [season.public_id],
            "season-events": [season.public_id],
            "ratings": [],
            "hall-of-fame": [],
        }
        counts = {}
        for page, args in pages.items():
            reset_queries()
            with CaptureQueriesContext(connection) as made:
                assert "P0" in client.get(reverse(page, args=args)).text, page
            counts[page] = len(made)
        return counts

    few = queries(100)
    assert queries(scaled(300, 10_000)) == few
    assert max(few.values()) <= 30
