"""Log entries that have been checked and applied, but not yet stored or sent to anyone."""

from collections.abc import Mapping
from collections.abc import Set as AbstractSet
from contextlib import suppress
from typing import Any

from django.utils.translation import gettext as _

from splinkscore.errors import Conflict, Refusal
from splinkscore.games.engine import IllegalMove, Json, MalformedMove
from splinkscore.models import Room
from splinkscore.rooms import state as states
from splinkscore.rooms.commands import Command, NotAllowed
from splinkscore.rooms.lobby import Lobby, Phase
from splinkscore.rooms.members import Member
from splinkscore.rooms.state import LOBBY, PLAY, RoomEntry, RoomState

LONGEST_LOG = 100_000

Request = tuple[Member, Mapping[str, Any]]


def is_host(lobby: Lobby, member: Member) -> bool:
    return member.organiser or (bool(member.who) and member.who == lobby.acting_host)


class Draft:
    def __init__(
        self, room: Room, state: RoomState, keys: AbstractSet[str], now: int, ticking: bool
    ) -> None:
        """`keys` are those of the round's moves so far. `now` and `ticking` are its clock's."""
        self.room, self.engine, self.state = room, room.game.engine, state
        self.now, self.ticking = max(now, state.at), ticking
        self._keys = keys
        self.entries: list[RoomEntry] = []
        self.events: list[Json] = []
        self.refusals: list[tuple[Request, Refusal]] = []

    def add(self, kind: str, body: Json, seat: int | None = None, key: str = "") -> None:
        entry = RoomEntry(self.state.seq + 1, kind, self.now, seat, key, body)
        self.state, events = states.apply(self.room, self.state, entry)
        self.entries.append(entry)
        self.events += events

    def change(self, lobby: Lobby, kind: str = LOBBY) -> None:
        if lobby != self.state.lobby:
            self.add(kind, lobby.to_json())

    def handle(self, request: Request) -> None:
        member, message = request
        lobby = self.state.lobby
        try:
            if self.state.seq >= LONGEST_LOG:
                raise Conflict(_("This room has had its %d moves. Make a new one.") % LONGEST_LOG)
            if message["type"] == "move":
                self._move(member, message)
            else:
                command = Command(
                    self.room.game, lobby, member.who, is_host(lobby, member), message
                )
                self.change(command.carry_out())
        except Refusal as refusal:
            # A traceback would refer back to this draft, and collecting cycles pauses every room.
            self.refusals.append((request, refusal.with_traceback(None)))

    def play(self, seat: int, name: str, move: Json) -> None:
        key = f"{seat}:{name}"
        if key in self._keys or any(entry.key == key for entry in self.entries):
            raise IllegalMove("duplicate", _("That move has already been made."))
        if not (self.ticking and self.state.lobby.running):
            raise IllegalMove("not_running", _("Wait: the round is paused, or has not started."))
        self.add(PLAY, self.engine.parse(move), seat, key)

    def play_clock_move(self, move: Json) -> None:
        """A move that no player makes, such as a timeout. Another process may have made it."""
        with suppress(IllegalMove):
            self.add(PLAY, move)

    def update_presence(self) -> None:
        lobby = self.state.lobby
        if lobby.phase == Phase.PLAYING:
            presence = self.engine.presence(lobby.absent(), lobby.bots())
            if presence != self.state.presence:
                self.play_clock_move(presence)

    def _move(self, member: Member, message: Mapping[str, Any]) -> None:
        lobby, seat = self.state.lobby, message.get("seat")
        if type(seat) is not int or not message.get("id") or "move" not in message:
            raise MalformedMove(_("A move message has an “id”, a “deal”, a “seat” and a “move”."))
        if message.get("deal") != self.state.deal or lobby.phase != Phase.PLAYING:
            raise IllegalMove("over", _("That round is over."))
        own = 0 <= seat < len(lobby.playing) and lobby.seats[lobby.playing[seat]].who == member.who
        if not (own and member.who):
            raise NotAllowed(_("That is not your seat."))
        self.play(seat, message["id"], message["move"])
