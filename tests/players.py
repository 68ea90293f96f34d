"""A program in a room, written from docs/protocol.md."""

import asyncio
import json
from contextlib import asynccontextmanager
from itertools import count
from random import Random

import websockets

from splinkscore.games import get_game
from tests.visitor import Visitor

PATIENCE = 30
_ids = count()


class Player:
    """`socket` has `send(text)` and `recv()`."""

    def __init__(self, socket):
        self.socket = socket
        self.heard, self.events, self.accepted = [], [], []
        self.update = self.lobby = self.you = None

    @property
    def view(self):
        return self.update["view"]

    async def hear(self):
        text = await asyncio.wait_for(self.socket.recv(), PATIENCE)
        self.heard.append(text)
        message = json.loads(text)
        if message["type"] == "you":
            self.you = message
        if message["type"] == "update":
            self.update, self.lobby = message, message.get("lobby", self.lobby)
            self.events += message["events"]
            self.accepted += message["accepted"]
        return message

    async def until(self, condition):
        while not (self.lobby and condition()):
            await self.hear()

    async def reach(self, phase):
        await self.until(lambda: self.lobby["phase"] == phase)

    async def go(self):
        """Wait out the countdown."""
        await self.until(lambda: self.update["running"])
        await asyncio.sleep(self.update["wait"] / 1000)

    async def send(self, kind, **fields):
        message = {"type": kind, "id": f"m{next(_ids)}"} | fields
        await self.socket.send(json.dumps(message))
        return message["id"]

    async def refusal(self, name=None):
        while (message := await self.hear())["type"] != "refused" or name not in (
            None,
            message["id"],
        ):
            pass
        return message

    async def refused(self, kind, **fields):
        return await self.refusal(await self.send(kind, **fields))

    async def start_move(self, move, **fields):
        fields = {"deal": self.update["deal"], "seat": self.you["seats"][0], "move": move} | fields
        return f"{fields['seat']}:{await self.send('move', **fields)}"

    async def answer(self, key):
        """None if the move was accepted, else the refusal."""
        while True:
            message = await self.hear()
            if key in message.get("accepted", ()):
                return None
            if message["type"] == "refused" and key.endswith(f":{message['id']}"):
                return message

    async def move(self, move, **fields):
        return await self.answer(await self.start_move(move, **fields))

    def good_move(self):
        """What one of the app's own SPLINK bots would do here."""
        intent = get_game("splink").bots(2, self.you["seats"][0], Random(0)).think(self.view, 0)
        return intent.move or {"type": "flip"}


class Browser(Visitor):
    def open_room(self, **form):
        self.get("/play/")
        return self.post("/play/", **form)[2]["Location"]

    @asynccontextmanager
    async def enter(self, room, server=None):
        if "splinkscore_session" not in self.cookies:
            self.get(room)
        host = f"127.0.0.1:{(server or self.server).port}"
        async with websockets.connect(
            f"ws://{host}/ws{room}",
            origin=f"http://{host}",
            additional_headers=self.headers,
            proxy=None,
        ) as socket:
            player = Player(socket)
            await player.until(lambda: True)
            yield player


async def seat_two(host, guest, **options):
    """Two people at a cutthroat table, until the countdown has ended."""
    await host.send("table", team_size=1, players=2, options=options)
    await guest.until(lambda: len(guest.lobby["seats"]) == 2)
    await guest.send("sit", seat=1, name="Guest")
    for player in (guest, host):
        await player.send("ready", ready=True)
    await asyncio.gather(host.go(), guest.go())
