import pytest

from splinkscore.models import Tournament
from splinkscore.models.profiles import Profile
from splinkscore.models.records import Result
from splinkscore.services.players import records
from splinkscore.services.seasons import final
from splinkscore.services.tournaments import draws
from tests import factories as f
from tests.seasons import assert_a_rebuild_changes_nothing, event, hold, season_of
from tests.services.matches.test_races import together

pytestmark = pytest.mark.django_db(transaction=True)


def test_readers_and_a_scorekeeper_at_once_count_each_match_once():
    draws.start_tournament(cup := event(f.UserFactory(), "Al Bo Cy Di", play=False))
    f.beat(cup, 1, 4)
    together(*[records.catch_up] * 4, lambda: f.beat(cup, 2, 3))
    records.catch_up()
    assert (Profile.objects.count(), Result.objects.count()) == (4, 4)
    assert_a_rebuild_changes_nothing()


def test_a_double_tap_builds_one_final():
    hold(season := season_of(f.UserFactory()), "Al Bo")
    first, second = together(*[lambda: final.build_final(season, author=f.DIRECTOR)] * 2)
    assert (first, first.entrants.count(), Tournament.objects.count()) == (second, 2, 2)
