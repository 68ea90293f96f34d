import pytest

from splinkscore.errors import InvalidInput
from splinkscore.models import Appearance, Profile
from splinkscore.services.players.merging import merge
from tests.factories import MatchFactory, entries, fresh

pytestmark = pytest.mark.django_db


def opponents():
    seats = fresh(MatchFactory(sides=entries(2, 1))).seats
    profiles = Profile.objects.bulk_create(Profile().set_name(seat.player.name) for seat in seats)
    for seat, profile in zip(seats, profiles, strict=True):
        Appearance.objects.create(player=seat.player, profile=profile)
    return profiles


def test_two_who_met_in_a_casual_match_are_not_one_person():
    (one, opponent), (elsewhere, _other) = opponents(), opponents()
    with pytest.raises(InvalidInput, match="two people"):
        merge([(one, opponent)])
    merge([(one, elsewhere)])
    assert one.appearances.count() == 2
