"""A round's clock, which stops for a pause and never trusts a client or another machine."""

from time import monotonic

COUNTDOWN = 2100
"""Milliseconds of "Ready, Set, SPLINK!" before the clock starts or restarts."""


class Clock:
    def __init__(self, reading: int = 0) -> None:
        self._reading = reading
        self._since: float | None = None

    @property
    def running(self) -> bool:
        return self._since is not None

    def now(self) -> int:
        if self._since is None:
            return self._reading
        return self._reading + max(0, int((monotonic() - self._since) * 1000))

    def wait(self) -> int:
        """What is left of the countdown."""
        return 0 if self._since is None else max(0, round((self._since - monotonic()) * 1000))

    def seconds_until(self, reading: int) -> float:
        return (self.wait() + max(reading - self.now(), 0)) / 1000

    def run(self, running: bool) -> None:
        if running != self.running:
            self._reading = self.now()
            self._since = monotonic() + COUNTDOWN / 1000 if running else None

    def reach(self, reading: int) -> None:
        """Another process has logged this time, so it is at least that late."""
        if reading > self.now():
            self._reading = reading
            self._since = monotonic() if self.running else None
