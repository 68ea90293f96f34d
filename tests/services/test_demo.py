import pytest
from django.urls import reverse

from splinkscore.models import Club, Player, Tournament
from splinkscore.models.profiles import Profile
from splinkscore.models.seasons import Season
from splinkscore.server_state import server
from splinkscore.services.demo import ensure_demo
from splinkscore.services.nights.closing import end_night
from tests.mixers import BY


@pytest.mark.django_db
@pytest.mark.slow
def test_the_demo_is_made_once_marked_and_kept_apart(client, monkeypatch):
    ensure_demo()
    ensure_demo()
    assert sorted(Tournament.objects.filter(club=None).values_list("game_key", "status")) == [
        ("deck_splash", "playing"),
        *[("splink", "finished")] * 4,
        ("splink", "playing"),
    ]
    assert not Player.objects.filter(is_demo=False).exists()
    assert not Profile.objects.filter(is_demo=False).exists()
    assert Profile.objects.filter(name="Maya").count() == 1
    page = client.get(Season.objects.get(club=None).get_absolute_url()).text
    assert all(words in page for words in ("SPLINK MASTER", "Declined the final", "invented"))

    with_demo = ["/", reverse("seasons"), reverse("hall-of-fame")]
    assert not any("(demo)" in client.get(address).text for address in with_demo)
    assert "Maya" not in client.get("/players/?demo").text
    monkeypatch.setattr(server, "shows_demo", True)
    assert all("(demo)" in client.get(address).text for address in with_demo)
    assert "(demo)" not in client.get(reverse("tournaments")).text
    assert "Maya" in client.get("/players/?demo").text
    assert "Maya" not in client.get("/players/").text

    night = Tournament.objects.get(club__isnull=False, status="playing")
    address = f"{night.club.keep_path}?night={night.public_id}"
    assert address in client.get("/").text
    page = client.get(address, follow=True).text
    assert all(words in page for words in ("Match 3", "fit after this", "Make this the last"))

    end_night(night, **BY)
    assert address in client.get("/").text
    ensure_demo()
    assert Club.objects.count() == 2
    assert Tournament.objects.get(club__isnull=False, status="playing").club == night.club
