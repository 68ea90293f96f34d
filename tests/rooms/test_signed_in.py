from django.test import Client

from splinkscore.games import get_game
from splinkscore.models.profiles import Profile
from splinkscore.services.players import privacy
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

    # An unlisted player has kept their name in the room. Hiding takes it, from the replay too.
    replay = f"/matches/{host.lobby['match']}/replay/1/"
    assert guest.lobby["seats"][0]["name"] == "Host"
    assert "Host" in (await db(other.get)(replay)).text
    own = await db(Profile.objects.select_related("user").get)(user__username="one")
    await db(privacy.edit)(own, name="Host", hidden=True, by=own.user)
    await guest.until(lambda: guest.lobby["seats"][0]["name"].startswith("Player "))
    assert "Host" not in (await db(other.get)(replay)).text
