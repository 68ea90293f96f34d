"""Someone who closed the tab in mid-match finds the room again."""

from django.db.models import F
from django.test import Client

from splinkscore.models import Match
from splinkscore.queries.rooms import GIVEN_UP_AFTER
from tests.players import seat_two
from tests.rooms.venue import db


async def pages_offering(browser, address):
    pages = {path: (await db(browser.get)(path)).text for path in ("/", "/play/")}
    return [p for p, html in pages.items() if "Back to your match" in html and address in html]


async def test_the_front_page_and_play_lead_back_only_while_the_match_is_open(venue):
    host = await venue.open()
    guest = await venue.enter(host.address)
    assert await pages_offering(guest.browser, host.address) == []

    await seat_two(host, guest)
    assert await pages_offering(guest.browser, host.address) == ["/", "/play/"]
    assert await pages_offering(Client(), host.address) == []

    await host.send("end")
    await guest.reach("seating")
    assert await pages_offering(guest.browser, host.address) == []


async def test_a_match_left_long_ago_is_only_among_the_recent_rooms(venue):
    host, _guest = await venue.duel()
    await db(Match.objects.update)(created_at=F("created_at") - GIVEN_UP_AFTER)
    assert await pages_offering(host.browser, host.address) == []
    assert host.address in (await db(host.browser.get)("/play/")).text
