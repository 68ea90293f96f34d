"""Doing many rooms' database work at once, on a thread of its own."""

import asyncio
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Generic, TypeVar

from django.db import connection

Job = TypeVar("Job")
Result = TypeVar("Result")

LARGEST = 250


class Batches(Generic[Job, Result]):
    """Jobs that arrive while one batch is running make up the next.

    Every move passes through here, so it uses callbacks, which cost less than a task would.
    """

    def __init__(self, work: Callable[[Sequence[Job]], Sequence[Result]]) -> None:
        self.work = work
        self._thread = ThreadPoolExecutor(1, "room-log")
        self._waiting: list[tuple[Job, asyncio.Future[Result]]] = []
        self._busy = False

    def do(self, job: Job) -> asyncio.Future[Result]:
        loop = asyncio.get_running_loop()
        self._waiting.append((job, done := loop.create_future()))
        if not self._busy:
            self._busy = True
            loop.call_soon(self._start_next, loop)
        return done

    async def rest(self) -> None:
        """Give up the database connection until there is more to do."""
        await asyncio.get_running_loop().run_in_executor(self._thread, lambda: connection.close())

    def _start_next(self, loop: asyncio.AbstractEventLoop) -> None:
        batch, self._waiting = self._waiting[:LARGEST], self._waiting[LARGEST:]
        self._busy = bool(batch)
        if batch:
            self._thread.submit(self._run, loop, *zip(*batch, strict=True))

    def _run(
        self,
        loop: asyncio.AbstractEventLoop,
        jobs: Sequence[Job],
        futures: Sequence[asyncio.Future[Result]],
    ) -> None:
        try:
            results = self.work(jobs)
        except Exception as error:
            loop.call_soon_threadsafe(self._answer, loop, futures, [error] * len(jobs))
            connection.close()
        else:
            loop.call_soon_threadsafe(self._answer, loop, futures, results)

    def _answer(
        self,
        loop: asyncio.AbstractEventLoop,
        futures: Sequence[asyncio.Future[Result]],
        results: Sequence[Result | Exception],
    ) -> None:
        self._start_next(loop)
        for done, result in zip(futures, results, strict=True):
            if done.cancelled():
                continue
            if isinstance(result, Exception):
                done.set_exception(result)
            else:
                done.set_result(result)
