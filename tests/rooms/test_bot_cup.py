import pytest
from django.test import Client
from django.urls import reverse

from splinkscore.models import Tournament
from splinkscore.services.rooms import lifecycle
from tests.factories import TournamentFactory, play_out
from tests.rooms.venue import arrive

pytestmark = pytest.mark.django_db


def enter(client, **form):
    return client.post(reverse("play"), {"how": "cup", "name": "Ana"} | form, follow=True)


def address(page):
    return page.request["PATH_INFO"]


def test_anyone_can_enter(client):
    assert "Take my seat" in enter(client).text
    cup = Tournament.objects.get()
    assert (cup.listed, cup.entrants.count()) == (False, 8)


def test_a_cup_in_progress_resumes_for_its_own_game_and_device(client):
    first, splash = address(enter(client)), address(enter(client, game="deck_splash"))
    assert address(enter(client)) == first != splash
    assert address(enter(Client())) != first
    doors = client.get(reverse("play")).text
    assert first in doors
    assert splash in doors


def test_starting_afresh_asks_first(client):
    first = enter(client)
    assert "Start a new cup" in first.text
    assert "SPLINK Bot Cup that you are playing" in enter(client, afresh="on").text
    assert Tournament.objects.count() == 1
    second = address(enter(client, afresh="on", confirm=""))
    assert address(enter(client)) == second != address(first)


def test_a_finished_cup_is_followed_by_a_new_one_and_not_by_one_given_up(client):
    earlier = {address(enter(client)), address(enter(client, afresh="on", confirm=""))}
    play_out(Tournament.objects.latest("pk"))
    assert address(enter(client)) not in earlier


def test_an_organisers_tournament_is_no_bot_cup(client):
    event = TournamentFactory(team_size=1, listed=False)
    lifecycle.set_online(event, True)
    arrive(event, "A1", client)
    assert "The Bot Cup" in enter(client).text
