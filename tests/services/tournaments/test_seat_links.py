from importlib import import_module

import pytest
from django.apps import apps

from splinkscore.models import SeatLink
from splinkscore.services.seasons import final
from splinkscore.services.tournaments import absences
from splinkscore.services.tournaments.archive import export_tournament, import_tournament
from tests import factories as f
from tests.seasons import event, hold, season_of

pytestmark = pytest.mark.django_db


def linked(tournament):
    return sorted(tournament.seat_links.values_list("player__name", flat=True))


def test_a_player_has_a_link_however_they_were_entered(organiser):
    cup = hold(season := season_of(organiser), "Al Bo")
    copy = import_tournament(organiser, export_tournament(cup))
    national = final.build_final(season, author=f.DIRECTOR)
    assert linked(cup) == linked(copy) == linked(national) == ["Al", "Bo"]
    absences.substitute(f.entrant(playing := f.TournamentFactory(), 1), 0, "Sub", author=f.DIRECTOR)
    assert "Sub" in linked(playing)


def test_an_upgrade_makes_the_missing_links_and_keeps_those_handed_out(organiser):
    cup = event(organiser, "Al Bo", play=False)
    SeatLink.objects.filter(player__name="Al").delete()
    key = SeatLink.objects.get().key
    migration = import_module("splinkscore.migrations.0008_seat_links_for_everyone")
    migration.create_seat_links(apps, None)
    assert (linked(cup), SeatLink.objects.get(player__name="Bo").key) == (["Al", "Bo"], key)
