"""Passing a room's new entries to its other processes through Redis, once they are stored.

It saves each of them a read of the database for every move. The log stays the authority: whatever
is lost on the way shows as a gap, a conflict or at the next poll, and is then read from there.
"""

import asyncio
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from splinkscore import broadcast
from splinkscore.rooms.state import RoomEntry


class Forwarding:
    def __init__(self, topic: str, wake: Callable[[], None]) -> None:
        self._topic, self._wake = topic, wake
        self._relay = broadcast.connect()
        self.arrived: dict[int, RoomEntry] = {}
        """By `seq`."""

    @contextmanager
    def listening(self) -> Iterator[None]:
        receivers = self._relay.receivers if self._relay else {}
        loop = asyncio.get_running_loop()
        receivers[self._topic] = lambda rows: loop.call_soon_threadsafe(self.add, rows)
        try:
            yield
        finally:
            del receivers[self._topic]

    def send(self, entries: Sequence[RoomEntry]) -> None:
        if self._relay:
            self._relay.forward(self._topic, [tuple(entry) for entry in entries])

    def add(self, rows: Sequence[Sequence[Any]]) -> None:
        self.arrived.update((entry.seq, entry) for entry in map(RoomEntry._make, rows))
        self._wake()

    def take_after(self, seq: int) -> list[RoomEntry] | None:
        """The entries that have arrived and follow `seq`, or None if any of those is missing."""
        arrived, self.arrived = self.arrived, {}
        wanted = range(seq + 1, max(arrived, default=seq) + 1)
        return [arrived[at] for at in wanted] if all(at in arrived for at in wanted) else None
