"""A try at the daily deal, over its socket."""

import json

import pytest
from django.test import Client
from django.utils import timezone

from splinkscore.models import Attempt, Deal
from splinkscore.services.rooms.deals import daily_deal
from tests.deals import begin, dealt
from tests.rooms.venue import db, room_of
from tests.web.sockets import connect


@pytest.fixture(autouse=True)
def no_freeze_is_dealt(venue):
    Deal.objects.filter(pk=daily_deal(timezone.localdate()).pk).update(seed="a-quiet-start")


async def at_the_table(venue, browser):
    player = await venue.enter((await db(begin)(browser)).get_absolute_url(), browser)
    await player.go()
    return player


async def test_a_try_that_counts_cannot_be_restarted_paused_or_handed_to_a_bot(venue):
    player = await at_the_table(venue, Client())
    assert (player.lobby["counts"], player.lobby["practice"]) == (True, False)
    for kind in ("pause", "end", "rematch", "remove", "bot", "table"):
        refusal = await player.refused(kind, paused=True, seat=0, level=4)
        assert refusal["code"] == "conflict"
    async with connect(f"/ws{player.address}", Client()) as stranger:
        assert not stranger.accepted

    assert await player.move({"type": "flip"}) is None
    await player.leave()
    await venue.emptied()
    back = await at_the_table(venue, player.browser)
    assert (back.address, back.view["seats"][0]["turned"]) == (player.address, 3)

    room = await db(room_of)(player)
    heard, hand = player.page + "".join(player.heard), (await db(dealt)(room)).hands[0]
    assert room.set_seed not in heard
    own = json.dumps(
        [json.loads(m)["view"]["seats"][0] for m in player.heard if '"seats":[{"side' in m]
    )
    assert f'"{hand.stack[0]}"' in own
    assert not [card for card in (*hand.stack[1:], *hand.assist[3:]) if f'"{card}"' in own]


async def test_the_room_ends_after_its_one_round(venue):
    player = await at_the_table(venue, browser := Client())
    assert await player.move({"type": "vote", "for": "end"}) is None
    await player.reach("finished")
    assert (await Attempt.objects.aget()).score == player.lobby["totals"][0]
    practice = await at_the_table(venue, browser)
    assert (practice.lobby["counts"], practice.lobby["practice"]) == (False, True)
    await practice.send("pause", paused=True)
    await practice.until(lambda: practice.lobby["paused"])
