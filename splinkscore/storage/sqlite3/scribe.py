"""A second process that stores a busy server's moves, and the rounds that they end.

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
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent import futures
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from time import monotonic

import orjson
from django.conf import settings

from splinkscore.storage.sqlite3 import file_check, scribe_process, turns
from splinkscore.storage.sqlite3.scribe_process import READY, TRANSACTION, Statement

BUSY = 800
"""Moves in a second, or about 100 rooms. With fewer, the thread seldom has to wait."""

Answer = list[int] | None
"""A list once the write is on disk, with a transaction's ids. None if it may not be."""

log = logging.getLogger(__name__)


class Scribe(asyncio.Protocol):
    """`statement` has one parameter, `%s`. If the process stops, the server goes on without it."""

    def __init__(self, statement: str) -> None:
        self.task: asyncio.Task[None] | None = None
        self._statement = statement.replace("%s", "?")
        self._link: asyncio.Transport | None = None
        self.is_ready, self._lost = False, asyncio.Event()
        self._unanswered: deque[Callable[[Answer], None]] = deque()
        self._unread = b""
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
        return self.is_ready

    def offer(self, line: bytes, then: Callable[[Answer], None]) -> bool:
        """False if it cannot begin now. Otherwise `then` is given the answer."""
        if not (self._link and _file_is_sound() and self._take_turn()):
            return False
        self._unanswered.append(then)
        self._link.write(line + b"\n")
        return True

    def commit(self, statements: Sequence[Statement]) -> Answer:
        """Has them run in one transaction, and waits. Call it from another thread."""
        line, answered = TRANSACTION + orjson.dumps(statements), futures.Future[Answer]()

        def offer() -> None:
            if not self.offer(line, answered.set_result):
                answered.set_result(None)

        with suppress(RuntimeError, TimeoutError):  # the server is stopping
            if self.task:
                self.task.get_loop().call_soon_threadsafe(offer)
                return answered.result(turns.WAIT_SECONDS)
        return None

    def data_received(self, data: bytes) -> None:
        *lines, self._unread = (self._unread + data).split(b"\n")
        for line in lines:
            if line == READY:
                log.info("The rooms are busy, so a second process now stores their moves")
                self.is_ready = True
            elif self._unanswered:
                self._next_to_answer()(orjson.loads(line) if _file_is_sound() else None)

    def connection_lost(self, error: Exception | None) -> None:
        self.is_ready, self._link = False, None
        self._lost.set()

    def _take_turn(self) -> bool:
        """Lines that follow each other share a turn, unless a thread is waiting for it."""
        return not turns.is_wanted() if self._unanswered else turns.take_if_free()

    def _next_to_answer(self) -> Callable[[Answer], None]:
        then = self._unanswered.popleft()
        if not self._unanswered:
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
            self.is_ready, self._link = False, None
            unanswered = [self._next_to_answer() for _line in range(len(self._unanswered))]
        for then in unanswered:
            then(None)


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
