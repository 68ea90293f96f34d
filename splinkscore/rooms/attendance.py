"""Who is in a room, when their sockets may be on any process and a process may die.

A process knows only its own sockets. So every few seconds it adds anyone else who is marked present
to the lobby's `doubted` list. The process that has their socket takes them off that list. If none
does in time, they are marked away.
"""

from collections.abc import Iterable
from dataclasses import replace
from math import inf

from splinkscore.rooms.lobby import Lobby
from splinkscore.rooms.state import RoomEntry

LEFT, DOUBTED, ELSEWHERE = "left", "doubted", "elsewhere"
SECONDS = {LEFT: 2.5, DOUBTED: 4.0, ELSEWHERE: 6.0}
"""How long someone with no socket here stays in each state. `LEFT` allows for a page reload."""


class Attendance:
    def __init__(self) -> None:
        self._seen_here: set[str] = set()
        self._missing: dict[str, tuple[str, float]] = {}
        """For each person marked present with no socket here: their state, and when it ends."""
        self.due = inf
        """When to review again, if nothing changes."""

    @property
    def leaving(self) -> bool:
        return any(why == LEFT for why, _due in self._missing.values())

    def hear(self, lobby: Lobby, entries: Iterable[RoomEntry], now: float) -> None:
        """A move through another process shows that its player is there, so it puts off a doubt."""
        movers = {entry.seat for entry in entries}
        for seat, sitter in enumerate(lobby.dealt_in()):
            why, _due = self._missing.get(sitter.who, ("", 0.0))
            if seat in movers and why == ELSEWHERE:
                self._missing[sitter.who] = (why, now + SECONDS[why])

    def review(self, lobby: Lobby, connected: set[str], now: float) -> Lobby:
        """The lobby with its attendance brought up to date. The same object if nothing changed."""
        known = lobby.people | {lobby.host} - {""}
        here = connected & known
        present = (set(lobby.present) & known) | here
        doubted = (set(lobby.doubted) & present) - here
        self._seen_here = (self._seen_here & present) | here

        before, self._missing = self._missing, {}
        for who in present - here:
            why = LEFT if who in self._seen_here else DOUBTED if who in doubted else ELSEWHERE
            was, due = before.get(who, ("", 0.0))
            due = due if was == why else now + SECONDS[why]
            self._missing[who] = (why, due)
            if now >= due and why == ELSEWHERE:
                doubted.add(who)
            elif now >= due:
                present.remove(who)
                doubted.discard(who)
                self._seen_here.discard(who)
        self.due = min((due for _why, due in self._missing.values()), default=inf)

        seats = tuple(replace(s, bot=None) if s.bot and s.who in here else s for s in lobby.seats)
        if (present, doubted, seats) == (set(lobby.present), set(lobby.doubted), lobby.seats):
            return lobby
        return replace(
            lobby, seats=seats, present=tuple(sorted(present)), doubted=tuple(sorted(doubted))
        )
