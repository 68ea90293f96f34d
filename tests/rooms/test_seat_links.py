"""Players' private links, and the page that they lead to."""

import html
import json
import re

import pytest
from django.test import Client

from splinkscore.models import Player
from splinkscore.services.rooms import lifecycle
from splinkscore.services.tournaments import absences
from tests.factories import DIRECTOR, TournamentFactory, entrant
from tests.rooms.venue import arrive, db


async def two_tabs(venue):
    event = await db(TournamentFactory)(team_size=1, size=2)
    await db(lifecycle.set_online)(event, True)
    browser = Client()
    tabs = [await venue.enter(*await db(arrive)(event, name, browser)) for name in ("A1", "A2")]
    return event, tabs


async def test_two_links_in_one_browser_each_keep_their_seat(venue):
    _event, tabs = await two_tabs(venue)
    again = [await venue.again(tab) for tab in tabs]
    assert [tab.you["seats"] for tab in again] == [[0], [1]]
    config = json.loads(html.unescape(re.search('id="room-config".*?>(.*?)<', again[0].page)[1]))
    assert config["path"] == f"/ws{tabs[0].address}"


async def test_a_tab_whose_link_is_replaced_does_not_take_the_other_seat(venue):
    event, (one, _two) = await two_tabs(venue)
    await db(lifecycle.revoke_seat_link)(await db(event.seat_links.get)(player__name="A1"))
    assert (await venue.again(one)).you["seats"] == []


async def test_a_copied_address_gives_nobody_the_seat(venue):
    event, (one, _two) = await two_tabs(venue)
    assert (await venue.enter(one.address)).you["seats"] == []
    _address, opponent = await db(arrive)(event, "A2")
    assert (await venue.enter(one.address, opponent)).you["seats"] == [1]


@pytest.fixture
def waiting(client):
    """A player's link, and the address of their page."""
    event = TournamentFactory(team_size=1)
    (link,) = lifecycle.seat_links(event, [Player.objects.get(name="A1")])
    return link, client.get(link.get_absolute_url()).url


@pytest.mark.django_db
def test_an_old_page_of_a_withdrawn_player_leads_to_the_news(client, waiting):
    link, address = waiting
    absences.withdraw(entrant(link.tournament, 1), author=DIRECTOR)
    assert client.post(address).url == address
    assert "You have been withdrawn" in client.get(address).text


@pytest.mark.django_db
def test_a_waiting_page_stops_waiting_when_its_link_is_replaced(client, waiting):
    link, address = waiting
    lifecycle.revoke_seat_link(link)
    assert client.get(address, headers={"HX-Request": "true"})["HX-Refresh"] == "true"
