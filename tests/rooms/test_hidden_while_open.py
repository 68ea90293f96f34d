"""A room that is open when a name is hidden stops giving it, and never logs it again."""

import pytest
from django.test import Client

from splinkscore.games import get_game
from splinkscore.models import Move, Profile
from splinkscore.rooms import opening
from splinkscore.services.players import anonymising, privacy, records
from tests import factories as f
from tests.games.splink.drawn import Table
from tests.players import seat_two
from tests.rooms.test_play import LAST_CARDS, play
from tests.rooms.test_signed_in import signed_in
from tests.rooms.venue import arrive, db
from tests.seasons import player_account

NAME = "Zelda"


def hide(profile):
    privacy.edit(profile, name=profile.name, hidden=True, by=profile.user or f.UserFactory())


def anonymise(profile):
    anonymising.anonymise(profile, confirm=True)


def own_profile():
    user = player_account("zelda")
    Profile.objects.filter(user=user).delete()
    (profile := Profile(user=user).set_name(NAME)).save()
    (browser := Client()).force_login(user)
    return profile, browser


async def assert_gone(venue, other, *pages):
    stranger = await venue.enter(other.address)
    shown = [(await db(stranger.browser.get)(page)).text for page in pages]
    logged = await db(list)(Move.objects.values_list("body", flat=True))
    assert NAME not in str([stranger.page, stranger.heard, shown, logged])


@pytest.mark.parametrize("take_off", [hide, anonymise])
@pytest.mark.parametrize("phase", ["seating", "playing", "finished"])
async def test_a_casual_room(venue, monkeypatch, take_off, phase):
    state = Table(LAST_CARDS).state
    monkeypatch.setattr(get_game("splink").engine, "deal", lambda *given: state)
    profile, browser = await db(own_profile)()
    opened = await db(browser.post)("/play/", {"how": "friends", "name": NAME})
    host = await venue.enter(opened.url, browser)
    guest = await venue.enter(opened.url, await db(signed_in)("other"))
    pages = [f"{host.address}score/"]
    if phase != "seating":
        await seat_two(host, guest, target=1)
    if phase == "finished":
        await host.move(play("b1"))
        await guest.reach("finished")
        pages.append(f"/matches/{guest.lobby['match']}/replay/1/")
    assert guest.lobby["seats"][0]["name"] == NAME

    await db(take_off)(profile)
    await guest.until(lambda: guest.lobby["seats"][0]["name"] != NAME)
    await assert_gone(venue, guest, *pages)


async def test_a_socket_that_was_open_cannot_type_the_name_back(venue):
    profile, browser = await db(own_profile)()
    opened = await db(browser.post)("/play/", {"how": "friends", "name": NAME})
    host = await venue.enter(opened.url, browser)
    await db(hide)(profile)
    await host.until(lambda: host.lobby["seats"][0]["name"] != NAME)
    await venue.enter(host.address)
    await host.send("sit", seat=1, name=NAME)
    await host.until(lambda: host.lobby["seats"][1]["person"])
    await assert_gone(venue, host)


@pytest.mark.parametrize("take_off", [hide, anonymise])
async def test_a_tournaments_room_before_its_first_deal(venue, take_off):
    def prepare():
        tournament = f.TournamentFactory(team_size=1)
        opening.for_fixture(f.matches_of(tournament)[0])
        records.catch_up()
        return arrive(tournament, "A4"), Profile.objects.get(name="A1")

    way_in, profile = await db(prepare)()
    rival = await venue.enter(*way_in)
    assert rival.lobby["seats"][0]["name"] == "A1"
    await db(take_off)(profile)
    await rival.until(lambda: rival.lobby["seats"][0]["name"] != "A1")
    stranger = await venue.enter(rival.address)
    logged = await db(list)(Move.objects.values_list("body", flat=True))
    seats = [*stranger.lobby["seats"], *(seat for body in logged for seat in body["seats"])]
    assert "A1" not in {seat["name"] for seat in seats}
