"""Once an organiser has said that two people share a name, nobody is asked again."""

import pytest
from django.urls import reverse

from splinkscore.models import Profile
from splinkscore.queries.players.matching import duplicates, entered_players
from splinkscore.services.players import merging, records
from tests.seasons import event

pytestmark = pytest.mark.django_db


def sams():
    records.catch_up()
    return list(Profile.objects.filter(name="Sam").order_by("pk"))


def split(client, tournament):
    merging.merge([sams()])
    merging.split(tournament.appearances.get(player__name="Sam"))


def answer_in_the_list(client, tournament):
    one, other = sams()
    client.post(reverse("tell-apart", args=[one.public_id]), {"other": other.public_id})


def answer_at_the_event(client, tournament):
    page = reverse("match-players", args=[tournament.public_id])
    client.post(page, {f"is_{sams()[1].public_id}": ""})


def suggested(tournament, organiser):
    return [other for each in entered_players(tournament, organiser) for other in each.suggestions]


@pytest.mark.parametrize("say_so", [split, answer_in_the_list, answer_at_the_event])
def test_namesakes_are_not_suggested_again_but_a_third_is(client, organiser, say_so):
    client.force_login(organiser)
    first, second = event(organiser, "Sam Al"), event(organiser, "Sam Bo")
    assert [sams()] == duplicates(organiser)
    say_so(client, second)
    assert (
        duplicates(organiser) == suggested(first, organiser) == suggested(second, organiser) == []
    )
    event(organiser, "Sam Cy")
    assert [sams()[::2]] == duplicates(organiser)
    merging.merge([(sams()[2], sams()[0])])
    assert duplicates(organiser) == []


def test_someone_new_at_entry_is_not_suggested_afterwards(client, organiser):
    client.force_login(organiser)
    event(organiser, "Sam Al")
    assert len(sams()) == 1
    second = event(organiser, "Bo Cy", play=False)
    page = reverse("entrants", args=[second.public_id])
    client.post(page, {"lines": "Sam", "chosen_lines": "new Sam", "confirm": ""})
    assert len(sams()) == 2
    assert duplicates(organiser) == suggested(second, organiser) == []
