import pytest
from django.urls import reverse

from splinkscore.models import Match, Player, Team
from tests.factories import fresh
from tests.web.matches.test_casual import latest, start

pytestmark = pytest.mark.django_db
NAMES = {f"name_{seat}": name for seat, name in enumerate(["Ana", "Bo", "Cy", "Di"])}


def rename(client, match, **changes):
    form = {f"symbol_{seat.position}": seat.symbol for seat in match.seats} | NAMES | changes
    return client.post(reverse("players", args=[match.public_id]), form)


@pytest.mark.parametrize("renamed", [0, 1])
def test_a_new_name_changes_only_one_of_a_match_and_its_rematch(client, renamed):
    start(client, **NAMES)
    first = latest()
    client.post(reverse("rematch", args=[first.public_id]))
    both = [first, latest()]
    for name in ("Ev", "Eve"):
        rename(client, both[renamed], name_1=name)
    changed, other = fresh(both[renamed]), fresh(both[1 - renamed])
    assert (str(changed), str(changed.seats[1])) == ("Ana & Eve v Cy & Di", "Eve")
    assert (str(other), str(other.seats[1])) == ("Ana & Bo v Cy & Di", "Bo")
    assert changed.seats[0].player == other.seats[0].player
    assert (Team.objects.count(), Player.objects.count()) == (3, 5)


def test_the_same_name_twice_is_asked_about_once(client):
    twice = NAMES | {"name_3": " ana"}
    assert "More than one player is called “Ana”" in start(client, **twice).text
    assert not Match.objects.exists()
    start(client, **twice, confirm="")
    assert rename(client, latest(), name_3="ana", name_1="Bob").status_code == 302
    assert "called “Cy”" in rename(client, latest(), name_1="Cy").text
    assert str(latest()) == "Ana & Bob v Cy & ana"


def test_the_api_takes_the_same_name_twice(api):
    assert len(api("post", "/matches", {"sides": [["Ana"], ["Ana"]]})["sides"]) == 2
