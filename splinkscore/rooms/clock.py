"""A round's clock, which stops for a pause and never trusts a client or another machine."""

from math import inf
from time import monotonic

COUNTDOWN = 2100
"""Milliseconds of "Ready, Set, SPLINK!" before the clock starts or restarts."""


class RoomClock:
    def __init__(self, reading: int = 0) -> None:
        self._reading = reading
        self._since: float | None = None

    @property
    def running(self) -> bool:
        return self._since is not None

    @property
    def ticking(self) -> bool:
        """Running, and past the countdown."""
        return self.running and not self.wait()

    def now(self) -> int:
        if self._since is None:
            return self._reading
        return self._reading + max(0, int((monotonic() - self._since) * 1000))

    def wait(self) -> int:
        """What is left of the countdown."""
        return 0 if self._since is None else max(0, round((self._since - monotonic()) * 1000))

    def when_it_reads(self, reading: float) -> float:
        """When it will read that, by `monotonic()`. Never, while it is stopped."""
        return inf if self._since is None else self._since + max(reading - self._reading, 0) / 1000

    def run(self, running: bool) -> None:
        if running != self.running:
            self._reading = self.now()
            self._since = monotonic() + COUNTDOWN / 1000 if running else None

    def advance_to(self, reading: int) -> None:
        """Move on to a time found in the log, which another process's clock may have written."""
        if reading > self.now():
            self._reading = reading
            self._since = monotonic() if self.running else None
