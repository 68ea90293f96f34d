"""Rooms reached through the ASGI application, with no server."""

import asyncio
from contextlib import AsyncExitStack

from asgiref.sync import sync_to_async
from django.test import Client
from django.urls import reverse

from splinkscore import models
from splinkscore.rooms import log, registry
from splinkscore.services.rooms.lifecycle import seat_links
from tests.players import Player, seat_two
from tests.web.sockets import connect

db = sync_to_async


class Wire:
    def __init__(self, socket):
        self.socket = socket

    async def send(self, text):
        await self.socket.send_input({"type": "websocket.receive", "text": text})

    async def recv(self):
        return (await self.socket.output_queue.get())["text"]


class Venue(AsyncExitStack):
    async def __aexit__(self, *error):
        await super().__aexit__(*error)
        await self.emptied()
        await log.disconnect()

    async def emptied(self):
        await asyncio.wait_for(asyncio.gather(*(a.task for a in registry.actors.values())), 30)

    async def open(self, how="friends", **form):
        """The host, in a new room."""
        browser = Client()
        response = await db(browser.post)(reverse("play"), {"how": how, "name": "Host"} | form)
        return await self.enter(response.url, browser)

    async def enter(self, address, browser=None, greeted=True):
        browser = browser or Client()
        page = await db(browser.get)(address)
        door = await self.enter_async_context(AsyncExitStack())
        player = Player(Wire(await door.enter_async_context(connect(f"/ws{address}", browser))))
        player.address, player.browser, player.page = address, browser, page.text
        player.leave = door.aclose
        if greeted:
            await player.until(lambda: True)
        return player

    async def again(self, player):
        return await self.enter(player.address, player.browser)

    async def duel(self, game="splink", **options):
        host = await self.open(game=game)
        guest = await self.enter(host.address)
        await seat_two(host, guest, **options)
        return host, guest


def arrive(tournament, name, browser=None):
    """Where a player's link leads, and the browser that opened it."""
    browser = browser or Client()
    (link,) = seat_links(tournament, [models.Player.objects.get(name=name)])
    answer = browser.post(browser.get(link.get_absolute_url()).url)
    address = answer.get("Location", "")
    return address if address.startswith("/rooms/") else None, browser


def room_of(player):
    return models.Room.objects.get(public_id=player.address.split("/")[-2])


async def score_seen_by(player):
    return (await db(player.browser.get)(f"{player.address.split('?')[0]}score/")).text


def actor_of(player):
    return next(a for a in registry.actors.values() if a.room.public_id in player.address)
