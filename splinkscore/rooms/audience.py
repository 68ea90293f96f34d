"""The sockets in a room, and all that is ever sent to them."""

from collections.abc import Sequence
from typing import Any

from django.utils.translation import gettext as _

from splinkscore.errors import Refusal
from splinkscore.games.engine import Json
from splinkscore.rooms import members
from splinkscore.rooms.clock import RoomClock
from splinkscore.rooms.draft import is_host
from splinkscore.rooms.lobby import Lobby
from splinkscore.rooms.members import Member, to_text
from splinkscore.rooms.state import RoomEntry, RoomState


class RoomFull(Refusal):
    code = "full"


class Audience:
    def __init__(self) -> None:
        self.members: list[Member] = []
        self._lobby: Lobby | None = None
        self._public: Json | None = None

    def admit(self, member: Member, lobby: Lobby) -> None:
        same = [other for other in self.members if member.who and other.who == member.who]
        if len(same) >= members.SOCKETS_A_PERSON:
            message = _("You have this room open %d times already. Close one of them.")
            raise RoomFull(message % members.SOCKETS_A_PERSON)
        # Spectators can never crowd out a player or the host.
        players = lobby.people | {lobby.host} - {""}
        watching = sum(other.who not in players for other in self.members)
        if watching >= members.SPECTATORS and not (member.who in players or member.organiser):
            raise RoomFull(_("This room already has its %d spectators.") % members.SPECTATORS)
        if same:
            member.allowance = same[0].allowance
        self.members.append(member)

    def send_update(
        self,
        state: RoomState,
        view: Json | None,
        clock: RoomClock,
        entries: Sequence[RoomEntry] = (),
        events: Sequence[Json] = (),
    ) -> None:
        """Send everyone the result of these entries. Newcomers get the whole room."""
        lobby, changed = state.lobby, False
        if touched := lobby is not self._lobby:
            public = lobby.public()
            changed, self._lobby, self._public = public != self._public, lobby, public
        update: dict[str, Any] = {
            "type": "update",
            "seq": state.seq,
            "deal": state.deal,
            "now": clock.now(),
            "wait": clock.wait(),
            "running": clock.running,
            "view": view,
            "events": events,
            "accepted": [entry.key for entry in entries if entry.key],
        }
        if changed:
            update["lobby"] = self._public
        text = to_text(update) if entries else None
        for member in self.members:
            new = member.last_you is None
            if new or touched:
                self._send_you(member, lobby)
            if new:
                member.send(to_text(update | {"lobby": self._public, "events": ()}))
            elif text:
                member.send(text)

    def _send_you(self, member: Member, lobby: Lobby) -> None:
        you = {"type": "you", "seats": lobby.seats_of(member.who), "host": is_host(lobby, member)}
        if member.who in lobby.removed:
            you["removed"] = lobby.removed[member.who]
        if member.who in lobby.banned:
            you["blocked"] = True
        if you != member.last_you:
            member.last_you = you
            member.send(to_text(you))
