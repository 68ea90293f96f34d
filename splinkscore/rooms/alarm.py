"""A timer that is cheap to set after every move."""

import asyncio
from collections.abc import Callable
from math import inf
from time import monotonic

SHORTEST_SECONDS = 0.001


class Alarm:
    """It may ring early. Most moves postpone the deadline, and resetting a timer is costly."""

    def __init__(self, ring: Callable[[], None]) -> None:
        self._ring = ring
        self._at = inf
        self._timer: asyncio.TimerHandle | None = None

    def ring_by(self, at: float) -> None:
        """`at` is a reading of `monotonic()`, or infinity for never."""
        if at < self._at:
            self.close()
            self._at, pause = at, max(at - monotonic(), SHORTEST_SECONDS)
            self._timer = asyncio.get_running_loop().call_later(pause, self._go_off)

    def close(self) -> None:
        if self._timer:
            self._timer.cancel()

    def _go_off(self) -> None:
        self._at = inf
        self._ring()
