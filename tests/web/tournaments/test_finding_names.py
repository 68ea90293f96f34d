"""Names are found and sorted by the plain letters that people type for them."""

import re
from importlib import import_module

import pytest
from django.apps import apps
from django.urls import reverse

from splinkscore.models import Profile
from splinkscore.queries.players.matching import duplicates
from splinkscore.rosters import RosterEntry
from splinkscore.services.players import records
from splinkscore.services.tournaments import draws, entrants
from tests.factories import TournamentFactory

pytestmark = pytest.mark.django_db
IN_ORDER = ["Đorđe", "Иван", "Kim", "Łukasz", "Mia", "Søndergaard", "Sue", "王伟", "Yıldız", "Zoe"]


def event(organiser, names):
    tournament = TournamentFactory(organiser=organiser, size=0, team_size=1, started=False)
    entrants.add_entrants(tournament, [RosterEntry((name,)) for name in names], confirm=True)
    records.catch_up()
    return tournament


def test_lists_of_names_are_in_alphabetical_order(desk, organiser):
    tournament = event(organiser, IN_ORDER[::-1])
    draws.start_tournament(tournament)
    found = desk.get(reverse("find", args=[tournament.public_id])).text
    assert re.findall(r'class="who".*?<b>(\w+)', found) == IN_ORDER
    drawn = desk.get(reverse("draw", args=[tournament.public_id])).context["drawn"]
    assert [line.name for line in drawn] == IN_ORDER
    assert [p.name for p in desk.get(reverse("known-players")).context["page"]] == IN_ORDER


def test_players_are_found_as_written_and_in_plain_letters(organiser):
    event(organiser, IN_ORDER)
    typed = {"luk": "Łukasz", "ŁUK": "Łukasz", "sonder": "Søndergaard", "yildiz": "Yıldız"}
    for text, name in (typed | {"ива": "Иван", "ivan": "Иван", "伟": "王伟"}).items():
        assert [profile.name for profile in Profile.objects.named_like(text)] == [name]


def test_search_keys_from_the_first_release_are_made_again(organiser):
    event(organiser, ["Łukasz"])
    Profile.objects.update(search_key="łukasz")
    upgrade = import_module("splinkscore.migrations.0004_ruled_places_and_search_keys")
    upgrade.remake_search_keys(apps, None)
    assert Profile.objects.named_like("Łuk").count() == 1


def test_names_that_only_sound_alike_are_not_taken_for_one_person(organiser):
    event(organiser, ["王伟", "José"])
    event(organiser, ["王薇", "Jose"])
    assert [[p.name for p in group] for group in duplicates(organiser)] == [["José", "Jose"]]
