"""Rooms reached over loopback, through the protocol that `serve` uses."""

import asyncio
import json
from contextlib import asynccontextmanager

import uvicorn
import websockets
from uvicorn.server import ServerState

from splinkscore.asgi import application
from splinkscore.management.carrier.handover import CarriedTransport
from splinkscore.management.websocket import DirectProtocol
from tests.players import PATIENCE, Player


@asynccontextmanager
async def watching(host, carried=False):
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
        (server_end,) = state.connections
        async with asyncio.timeout(PATIENCE):
            while carried and not is_carried(server_end):
                await round_trip(player)
                await asyncio.sleep(0.02)
        yield player, server_end
    await asyncio.wait_for(asyncio.gather(*state.tasks), PATIENCE)


def is_carried(server_end):
    return isinstance(server_end.transport, CarriedTransport)


def ping(name, **more):
    return json.dumps({"type": "ping", "id": name, **more}, ensure_ascii=False)


async def round_trip(player):
    await player.socket.send(ping("there"))
    while (await player.hear())["type"] != "pong":
        pass
