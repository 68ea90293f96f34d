"""A second process that stores a busy server's moves.

A thread needs the interpreter several times for each write, and each time it waits for the event
loop. The scribe needs nothing from it. Whatever the scribe does not store is left to that thread,
so faults are found and reported in one place.
"""

import asyncio
import contextvars
import logging
import socket
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from time import monotonic

from django.conf import settings

from splinkscore.storage.sqlite3 import file_check, scribe_process, turns
from splinkscore.storage.sqlite3.scribe_process import READY, STORED

BUSY = 800
"""Moves in a second, or about 100 rooms. With fewer, the thread seldom has to wait."""

log = logging.getLogger(__name__)


class Scribe(asyncio.Protocol):
    """`statement` has one parameter, `%s`. If the process stops, the server goes on without it."""

    def __init__(self, statement: str) -> None:
        self.task: asyncio.Task[None] | None = None
        self._statement = statement.replace("%s", "?")
        self._link: asyncio.Transport | None = None
        self._ready, self._lost = False, asyncio.Event()
        self._then: Callable[[bool], None] | None = None
        self._moves, self._since = 0, monotonic()

    def wants(self, moves: int) -> bool:
        """Whether to offer it these. It starts once they come fast enough."""
        if self.task is None:
            if monotonic() - self._since >= 1:
                self._moves, self._since = 0, monotonic()
            self._moves += moves
            # Only a server on SQLite watches its file. Windows cannot give a child a socket.
            if self._moves >= BUSY and file_check.is_watching() and sys.platform != "win32":
                self.task = asyncio.create_task(self._run(), context=contextvars.Context())
        return self._ready

    def offer(self, line: bytes, then: Callable[[bool], None]) -> bool:
        """False if it cannot begin now. Otherwise `then` is told whether `line` is on disk."""
        if not (self._link and _file_is_sound() and turns.take_if_free()):
            return False
        self._then = then
        self._link.write(line + b"\n")
        return True

    def data_received(self, data: bytes) -> None:
        if data == READY:
            log.info("The rooms are busy, so a second process now stores their moves")
            self._ready = True
        elif then := self._end_turn():
            then(data == STORED and _file_is_sound())

    def connection_lost(self, error: Exception | None) -> None:
        self._ready, self._link = False, None
        self._lost.set()

    def _end_turn(self) -> Callable[[bool], None] | None:
        then, self._then = self._then, None
        if then:
            turns.end()
        return then

    async def _run(self) -> None:
        try:
            with _running_process(self._statement) as end:
                loop = asyncio.get_running_loop()
                self._link, _self = await loop.create_connection(lambda: self, sock=end)
                with closing(self._link):
                    await self._lost.wait()
            log.warning("The process that stored rooms' moves has stopped")
        except OSError as error:
            log.warning("A second process cannot store rooms' moves: %s", error)
        finally:
            self._ready, unanswered = False, self._end_turn()
        if unanswered:
            unanswered(False)


def _file_is_sound() -> bool:
    try:
        file_check.check()
    except file_check.DatabaseFileLost:
        return False
    return True


@contextmanager
def _running_process(statement: str) -> Iterator[socket.socket]:
    database = settings.DATABASES["default"]
    address = f"{Path(database['NAME']).resolve().as_uri()}?mode=rw"
    set_up = f"{database['OPTIONS']['init_command']}; PRAGMA foreign_keys=ON"
    command = [sys.executable, "-P", "-m", scribe_process.__name__, address, set_up, statement]
    ours, theirs = socket.socketpair()
    with ours:
        with theirs:
            end = theirs.fileno()
            # In a session of its own, so that it goes on while Ctrl+C stops the server tidily.
            running = subprocess.Popen(command, stdin=end, stdout=end, start_new_session=True)  # noqa: S603
        with running:
            try:
                yield ours
            finally:
                running.kill()
