"""Doing many rooms' database work at once, on a thread of its own."""

import asyncio
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from queue import SimpleQueue
from threading import Thread
from typing import Any, Generic, TypeVar

from django.db import Error, connection

from splinkscore.storage.sqlite3 import opening

Job = TypeVar("Job")
Result = TypeVar("Result")
Call = tuple[asyncio.AbstractEventLoop, Callable[[], object], Callable[[Any], None]]

LARGEST = 500


class Batches(Generic[Job, Result]):
    """Jobs that arrive while one batch is running make up the next.

    Every move passes through here, so it does without the cost of a task and an executor.
    """

    def __init__(self, work: Callable[[Sequence[Job]], Sequence[Result]]) -> None:
        self.work = work
        self._calls: SimpleQueue[Call] = SimpleQueue()
        self._thread = Thread(target=self._serve, name="room-log", daemon=True)
        self._waiting: list[tuple[Job, asyncio.Future[Result]]] = []
        self._busy_for: asyncio.AbstractEventLoop | None = None

    def do(self, job: Job) -> asyncio.Future[Result]:
        loop = asyncio.get_running_loop()
        self._waiting.append((job, done := loop.create_future()))
        if self._busy_for is not loop:
            self._busy_for = loop
            loop.call_soon(self._start_next)
        return done

    async def disconnect(self) -> None:
        """Give up the database connection until there is more to do."""
        done = asyncio.get_running_loop().create_future()
        self._call(_disconnect, lambda _outcome: _answer([done], [None]))
        await done

    def _start_next(self) -> None:
        batch, self._waiting = self._waiting[:LARGEST], self._waiting[LARGEST:]
        if batch:
            jobs, futures = zip(*batch, strict=True)
            self._begin(jobs, partial(self._finish, futures))
        else:
            self._busy_for = None

    def _begin(self, jobs: Sequence[Job], then: Callable[[Any], None]) -> None:
        self._call(partial(self.work, jobs), then)

    def _finish(self, futures: Sequence[asyncio.Future[Result]], outcome: Any) -> None:
        self._start_next()
        _answer(futures, outcome)

    def _call(self, work: Callable[[], object], then: Callable[[Any], None]) -> None:
        """Do `work` on the thread, and give its result or error to `then` on the loop."""
        if self._thread.ident is None:
            self._thread.start()
        self._calls.put((asyncio.get_running_loop(), work, then))

    def _serve(self) -> None:
        while True:
            loop, work, then = self._calls.get()
            try:
                outcome = work()
                if opening.has_readers():
                    _disconnect()
            except Exception as error:
                outcome = error
                _disconnect()
            with suppress(RuntimeError):  # the loop has closed
                loop.call_soon_threadsafe(then, outcome)


def _disconnect() -> None:
    with suppress(Error):
        connection.close()


def _answer(futures: Sequence[asyncio.Future[Any]], outcome: Sequence[Any] | Exception) -> None:
    for number, done in enumerate(futures):
        if done.cancelled():
            continue
        if isinstance(outcome, Exception):
            done.set_exception(outcome)
        else:
            done.set_result(outcome[number])
