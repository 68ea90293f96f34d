"""Doing many rooms' database work at once, on a thread of its own."""

import asyncio
import contextvars
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Generic, TypeVar

from django.db import connection

Job = TypeVar("Job")
Result = TypeVar("Result")

LARGEST = 250


class Batches(Generic[Job, Result]):
    """Jobs that arrive while one batch is running make up the next."""

    def __init__(self, work: Callable[[Sequence[Job]], Sequence[Result]]) -> None:
        self.work = work
        self._thread = ThreadPoolExecutor(1, "room-log")
        self._waiting: list[tuple[Job, asyncio.Future[Result]]] = []
        self._task: asyncio.Task[None] | None = None

    def do(self, job: Job) -> asyncio.Future[Result]:
        done = asyncio.get_running_loop().create_future()
        self._waiting.append((job, done))
        if self._task is None or self._task.done():
            self._task = asyncio.create_task(self._drain(), context=contextvars.Context())
        return done

    async def rest(self) -> None:
        """Give up the database connection until there is more to do."""
        await asyncio.get_running_loop().run_in_executor(self._thread, lambda: connection.close())

    async def _drain(self) -> None:
        loop = asyncio.get_running_loop()
        while self._waiting:
            batch, self._waiting = self._waiting[:LARGEST], self._waiting[LARGEST:]
            try:
                results = await loop.run_in_executor(self._thread, self.work, [j for j, _ in batch])
            except Exception as error:
                for _job, done in batch:
                    if not done.cancelled():
                        done.set_exception(error)
                await self.rest()
            else:
                for (_job, done), result in zip(batch, results, strict=True):
                    if not done.cancelled():
                        done.set_result(result)
