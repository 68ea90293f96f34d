import pytest
from django.urls import reverse

from splinkscore.models import Player, Tournament
from splinkscore.services.demo import ensure_demo


@pytest.mark.django_db
def test_the_demo_is_made_once_marked_and_kept_apart(client, settings):
    ensure_demo()
    ensure_demo()
    assert sorted(Tournament.objects.values_list("game_key", "status")) == [
        ("deck_splash", "playing"),
        ("splink", "finished"),
        ("splink", "playing"),
    ]
    assert not Player.objects.filter(is_demo=False).exists()
    assert "(demo)" not in client.get("/").text
    settings.SHOW_DEMO = True
    assert "(demo)" in client.get("/").text
    assert "(demo)" not in client.get(reverse("tournaments")).text
