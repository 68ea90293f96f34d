"""The shortcut that `serve` gives rooms' sockets, over loopback."""

import asyncio
import json
import socket
from contextlib import asynccontextmanager

import pytest
import uvicorn
import websockets
from uvicorn.server import ServerState

from splinkscore.asgi import application
from splinkscore.management.websocket import DirectProtocol
from splinkscore.rooms import members
from tests.players import Player
from tests.rooms.venue import actor_of


@asynccontextmanager
async def watching(host):
    """A spectator of the host's room, and the server's end of their socket."""
    config, state = uvicorn.Config(application, ws=DirectProtocol, log_config=None), ServerState()
    config.load()
    listener = await asyncio.get_running_loop().create_server(
        lambda: config.http_protocol_class(config, state, {}), "127.0.0.1", 0
    )
    site = f"localhost:{listener.sockets[0].getsockname()[1]}"
    options = {"host": "127.0.0.1", "origin": f"http://{site}", "proxy": None}
    async with listener, websockets.connect(f"ws://{site}/ws{host.address}", **options) as wire:
        await (player := Player(wire)).until(lambda: True)
        yield player, *state.connections
    await asyncio.gather(*state.tasks)


def ping(name, **more):
    return json.dumps({"type": "ping", "id": name, **more}, ensure_ascii=False)


async def test_messages_keep_their_order_whichever_way_they_go(venue):
    async with watching(await venue.open()) as (player, server_end):
        assert server_end.on_text
        in_pieces = [ping("4")[:9], ping("4")[9:]]
        for message in (ping("1"), ping("2", text="Zoë"), ping("3"), in_pieces, b"x", ping("6")):
            await player.socket.send(message)
        answers = [await player.hear() for _message in range(6)]
        assert [answer["id"] for answer in answers] == ["1", "2", "3", "4", None, "6"]
        assert answers[4]["code"] == "malformed"


async def test_a_flood_is_cut_off(venue, monkeypatch):
    async with watching(await venue.open()) as (player, _server_end):
        monkeypatch.setattr(members, "MESSAGES_A_SECOND", 2)
        for number in range(30):
            await player.socket.send(ping(str(number)))
        while (message := await player.hear())["type"] != "closed":
            pass
        assert message["code"] == "too_fast"
        with pytest.raises(websockets.ConnectionClosed):
            await player.hear()


async def test_a_client_that_falls_behind_fills_no_buffer_and_gets_the_room_afresh(venue):
    host = await venue.open()
    async with watching(host) as (player, server_end):
        server_end.transport.get_extra_info("socket").setsockopt(
            socket.SOL_SOCKET, socket.SO_SNDBUF, 4096
        )
        member, filler = actor_of(host).audience.members[-1], ping("", text="x" * 10_000)
        for _message in range(1000):
            member.send(filler)
        assert server_end.transport.get_write_buffer_size() < 100_000
        while "lobby" not in await player.hear():
            pass
        assert len(player.heard) < 200
