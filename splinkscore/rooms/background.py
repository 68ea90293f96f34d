"""Rooms' slower database work, done so that the moves of those still playing come first."""

import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar

from channels.db import database_sync_to_async
from django.db import connection

from splinkscore.rooms import log

Result = TypeVar("Result")

GLANCE_SECONDS = 0.003
REST_SECONDS = 0.025
"""A read takes the interpreter for a millisecond or two. Busy rooms need this long to recover."""
LONGEST_QUEUE = 3
"""With more than this waiting, getting through it matters more."""


class Background:
    def __init__(self) -> None:
        # Only one, so that many rounds ending together cannot crowd out the moves.
        self._thread = ThreadPoolExecutor(1, "room-matches")
        self._queued = 0

    async def do(self, work: Callable[..., Result], *arguments: Any) -> Result:
        def gently() -> Result:
            with connection.execute_wrapper(self._give_way):
                return work(*arguments)

        self._queued += 1
        try:
            done: Result = await database_sync_to_async(
                gently, thread_sensitive=False, executor=self._thread
            )()
        finally:
            self._queued -= 1
        return done

    def _give_way(self, execute: Callable[..., Any], sql: str, *rest: Any) -> Any:
        """Rests between reads while moves are arriving, but never while holding the write lock."""
        if sql.startswith("SELECT") and not connection.in_atomic_block:
            before = log.writer.asked
            time.sleep(GLANCE_SECONDS)
            if log.writer.asked != before and self._queued <= LONGEST_QUEUE:
                time.sleep(REST_SECONDS)
        return execute(sql, *rest)


background = Background()
