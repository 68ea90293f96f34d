"""Rooms of four on real sockets, each player making two moves a second."""

import asyncio
import json
import re
from dataclasses import dataclass, field
from itertools import count
from random import Random
from time import perf_counter

import orjson
import picows

from splinkscore.games import get_game

SEATS, GAP = 4, 0.5
QUICK_ROOMS = 9
"""One room in this many plays every card that it can, and ends a round in about 20 seconds. In the
others, most moves are flips. Rounds then end as often as if all took three minutes."""
SHARE_OF_CARDS = 0.15
ACCEPTED = re.compile(r'"accepted":\[([^]]*)]')


def furnish(rooms):
    """Run in the server's shell. Prints each room's address and its players' cookies."""
    from django.contrib.sessions.backends.db import SessionStore
    from django.db import transaction

    from splinkscore.rooms.lobby import Lobby, LobbySeat
    from splinkscore.services.rooms.lifecycle import open_room
    from splinkscore.web.device import Device

    game, made = get_game("splink"), []
    with transaction.atomic():
        for _room in range(rooms):
            sessions, seats = [SessionStore() for _seat in range(SEATS)], []
            for session, symbol in zip(sessions, game.symbols, strict=False):
                Device(session).identify()
                session.save()
                seats.append(LobbySeat(symbol, symbol, Device(session).who))
            # Frozen players and partners who are out would lower the rate.
            options = game.clean_options({"target": 2000, "special_cards": False})
            lobby = Lobby(options=options, team_size=1, seats=tuple(seats), host=seats[0].who)
            address = open_room(game, lobby.to_json()).get_absolute_url()
            made.append([address, [session.session_key for session in sessions]])
    print(json.dumps(made))


@dataclass
class Tally:
    measuring: bool = False
    sent: dict = field(default_factory=dict)
    """When each move was sent, and how many players have yet to hear of it."""
    accepted: set = field(default_factory=set)
    refused: int = 0
    latencies: list = field(default_factory=list)


class Player(picows.WSListener):
    """On picows, since the load shares the machine and its own delays count as the server's."""

    ids = count()

    def __init__(self, seat, tally, rules, keenness):
        self.socket, self.seat, self.tally, self.rules = None, seat, tally, rules
        self.bot = get_game("splink").bots(2, seat, Random(seat))
        self.keenness, self.random = keenness, Random(next(self.ids))
        self.latest, self.phase = None, None

    async def connect(self, server, address, cookie):
        host = f"127.0.0.1:{server.port}"
        headers = {"Origin": f"http://{host}", "Cookie": f"splinkscore_session={cookie}"}
        await picows.ws_connect(
            lambda: self,
            f"ws://{host}/ws{address}",
            extra_headers=headers,
            websocket_handshake_timeout=60,
        )

    def on_ws_connected(self, socket):
        self.socket = socket

    def send(self, message):
        self.socket.send(picows.WSMsgType.TEXT, orjson.dumps(message))

    def on_ws_frame(self, _socket, frame):
        # Only what a move is chosen from gets parsed, so that the load itself stays light.
        if frame.msg_type != picows.WSMsgType.TEXT:
            return
        text = frame.get_payload_as_utf8_text()
        if found := ACCEPTED.search(text):
            self.latest = text
            for key in filter(None, found[1].replace('"', "").split(",")):
                self.heard(key)
        if '"lobby":' in text:
            phase, self.phase = self.phase, orjson.loads(text)["lobby"]["phase"]
            if phase != self.phase != "playing":
                self.send({"type": "ready", "ready": True})
        elif not found and '"refused"' in text and (name := orjson.loads(text)["id"]):
            self.tally.refused += self.tally.measuring
            del self.tally.sent[f"{self.seat}:{name}"]

    def heard(self, key):
        tally = self.tally
        tally.accepted.add(key)
        tally.sent[key][1] -= 1
        if tally.sent[key][1] == 0:
            started, _none = tally.sent.pop(key)
            if tally.measuring:
                tally.latencies.append(perf_counter() - started)

    def choose(self):
        if not self.rules:
            return 0, {"type": "play", "from": "stack", "card": "b1"}
        update = orjson.loads(self.latest) if self.latest else {}
        if not update.get("running"):
            return None, None
        view = update["view"]
        if view["over"]:
            return None, None
        if self.random.random() > self.keenness:
            return update["deal"], {"type": "flip"}
        return update["deal"], self.bot.think(view, update["now"]).move or {"type": "flip"}

    async def play(self, offset):
        due = perf_counter() + offset
        while True:
            await asyncio.sleep(max(due - perf_counter(), 0))
            due += GAP
            deal, move = self.choose()
            if move:
                name = str(next(self.ids))
                self.tally.sent[f"{self.seat}:{name}"] = [perf_counter(), SEATS]
                self.send(
                    {"type": "move", "id": name, "deal": deal, "seat": self.seat, "move": move}
                )


async def drive(servers, rooms, rules, warm_up, seconds, probe):
    """Returns the tally, and what `probe()` gave before and after the measured stretch."""
    tally, players, random = Tally(), [], Random(0)
    for number, (address, cookies) in enumerate(rooms):
        keenness = SHARE_OF_CARDS if number % QUICK_ROOMS else 1
        for seat, cookie in enumerate(cookies):
            players.append(player := Player(seat, tally, rules, keenness))
            await player.connect(servers[seat % len(servers)], address, cookie)
    while rules and any(player.phase != "playing" for player in players):
        await asyncio.sleep(0.1)
    playing = [asyncio.create_task(player.play(random.random() * GAP)) for player in players]

    await asyncio.sleep(warm_up)
    tally.measuring, before = True, probe()
    await asyncio.sleep(seconds)
    tally.measuring, after = False, probe()
    for task in playing:
        task.cancel()
    for _wait in range(200):
        if tally.sent:
            await asyncio.sleep(0.1)
    assert not any(player.socket.is_disconnected for player in players), "A socket closed."
    for player in players:
        player.socket.disconnect(graceful=False)
    return tally, before, after
