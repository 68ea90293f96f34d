from django.test import Client

from splinkscore.games import get_game
from splinkscore.models.profiles import Profile
from tests.games.splink.drawn import Table
from tests.players import seat_two
from tests.rooms.test_play import LAST_CARDS, play
from tests.rooms.venue import db
from tests.seasons import player_account, ratings


def signed_in(name):
    (browser := Client()).force_login(player_account(name))
    return browser


async def test_a_match_between_signed_in_players_goes_on_their_records(venue, monkeypatch):
    state = Table(LAST_CARDS).state
    monkeypatch.setattr(get_game("splink").engine, "deal", lambda *given: state)
    one, other = await db(signed_in)("one"), await db(signed_in)("other")
    opened = await db(one.post)("/play/", {"how": "friends", "name": "Host"})
    host, guest = await venue.enter(opened.url, one), await venue.enter(opened.url, other)
    await seat_two(host, guest, target=1)
    await host.move(play("b1"))
    await guest.reach("finished")

    rated = await db(ratings)()
    assert rated["Host"] > 1000 > rated["Guest"]
    record = (await db(Profile.objects.get)(user__username="one")).get_absolute_url()
    page = (await db(one.get)(record)).text
    assert ("1 online" in page, host.lobby["match"] in page) == (True, False)
    assert (await db(other.get)(record)).status_code == 404
