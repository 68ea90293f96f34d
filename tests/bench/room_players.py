"""The players in the room benchmarks, on real sockets: one class for each kind of server."""

import json
from dataclasses import dataclass, field
from itertools import count
from random import Random
from time import perf_counter

import orjson
import picows

from splinkscore.games import get_game

SEATS = 4
QUICK_ROOMS = 9
"""One room in this many plays every card that it can, and ends a round in about 20 seconds. In the
others, most moves are flips. Rounds then end as often as if all took three minutes."""
SHARE_OF_CARDS = 0.15
ACCEPTED = b'"accepted":['


def make_rooms(rooms):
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
    sent: dict = field(default_factory=dict)
    """For each move on its way: when it was sent, and how many players have yet to hear of it."""
    accepted: set = field(default_factory=set)
    timings: list = field(default_factory=list)
    """When each move was sent, and how long it took to reach all four players."""
    refused: int = 0
    rounds: int = 0


class RelayPlayer(picows.WSListener):
    """On picows, since the load shares the machine and its own delays count as the server's."""

    ids = count()
    is_ready = True

    def __init__(self, room_number, seat, tally):
        self.room_number, self.seat, self.tally = room_number, seat, tally

    async def connect(self, port, address, cookie):
        await self.open(port, f"/ws{address}", {"Cookie": f"splinkscore_session={cookie}"})

    async def open(self, port, path, headers):
        self.socket, _self = await picows.ws_connect(
            lambda: self,
            f"ws://127.0.0.1:{port}{path}",
            extra_headers={"Origin": f"http://127.0.0.1:{port}"} | headers,
            websocket_handshake_timeout=60,
        )

    def on_ws_connected(self, socket):
        self.socket = socket

    def on_ws_frame(self, _socket, frame):
        if frame.msg_type != picows.WSMsgType.TEXT:
            return
        # Most messages are never parsed, so that the load itself stays light.
        text = frame.get_payload_as_bytes()
        _start, found, rest = text.rpartition(ACCEPTED)
        if found:
            for key in rest.partition(b"]")[0].decode().split('"')[1::2]:
                self.count_arrival(key)
        self.read(text, is_update=bool(found))

    def count_arrival(self, key):
        tally, pending = self.tally, self.tally.sent[key]
        pending[1] -= 1
        if not pending[1]:
            del tally.sent[key]
            tally.accepted.add(key)
            tally.timings.append((pending[0], perf_counter() - pending[0]))

    def send(self, text):
        self.socket.send(picows.WSMsgType.TEXT, text)

    def move(self):
        name = str(next(self.ids))
        if text := self.move_message(name):
            self.tally.sent[f"{self.seat}:{name}"] = [perf_counter(), SEATS]
            self.send(text)

    def read(self, text, is_update):
        pass

    def move_message(self, name):
        move = {"type": "play", "from": "stack", "card": "b1"}
        return orjson.dumps({"type": "move", "id": name, "seat": self.seat, "move": move})


class SplinkPlayer(RelayPlayer):
    def __init__(self, room_number, seat, tally):
        super().__init__(room_number, seat, tally)
        self.bot = get_game("splink").bots(2, seat, Random(seat))
        self.share_of_cards = SHARE_OF_CARDS if room_number % QUICK_ROOMS else 1
        self.random = Random(room_number * SEATS + seat)
        self.latest, self.phase, self.deal, self.is_ready = None, None, None, False

    def read(self, text, is_update):
        if not is_update:
            if b'"refused"' in text and (name := orjson.loads(text)["id"]):
                self.tally.refused += 1
                del self.tally.sent[f"{self.seat}:{name}"]
            return
        self.latest = text
        if b'"lobby":' in text:
            update = orjson.loads(text)
            phase, self.phase = self.phase, update["lobby"]["phase"]
            self.deal = update["deal"] if update["running"] else None
            self.is_ready |= self.phase == "playing"
            if phase != self.phase != "playing":
                self.tally.rounds += phase == "playing" and self.seat == 0
                self.send(orjson.dumps({"type": "ready", "ready": True}))

    def move_message(self, name):
        if self.deal is None or b'"over":null' not in self.latest:
            return None
        move = {"type": "flip"}
        if self.random.random() < self.share_of_cards:
            update = orjson.loads(self.latest)
            move = self.bot.think(update["view"], update["now"]).move or move
        message = {"type": "move", "id": name, "deal": self.deal, "seat": self.seat}
        return orjson.dumps(message | {"move": move})


class PeerPlayer(RelayPlayer):
    """Speaks to boardgame.io, in Socket.IO's packets: 0 open, 2 ping, 3 pong, 40 join, 42 event."""

    is_ready = False

    async def connect(self, port, address, cookie):
        await self.open(port, "/socket.io/?EIO=4&transport=websocket", {})

    def read(self, text, is_update):
        if is_update:
            return
        if text == b"2":
            self.send(b"3")
        elif text.startswith(b"0"):
            self.send(b"40/bench,")
        elif text.startswith(b"40"):
            self.send(self.event("sync", str(self.room_number), str(self.seat), None, SEATS))
        elif text.startswith(b'42/bench,["sync"'):
            self.is_ready = True

    def move_message(self, name):
        seat = str(self.seat)
        payload = {"type": "move", "args": [f"{seat}:{name}"], "playerID": seat}
        action = {"type": "MAKE_MOVE", "payload": payload}
        return self.event("update", action, 0, str(self.room_number), seat)

    def event(self, *arguments):
        return b"42/bench," + orjson.dumps(arguments)
