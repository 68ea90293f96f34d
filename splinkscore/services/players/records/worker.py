"""The thread on which a server keeps the records current, and how a reader waits for it."""

import asyncio
import logging
import subprocess
import sys
from concurrent import futures
from threading import Lock

from django.db import connection

from splinkscore.services.players import records
from splinkscore.storage import locks
from splinkscore.storage.outages import outage_behind

PAUSE_SECONDS = 1
"""Between two looks for work, so that a rush of rounds is dealt with in one go."""
RETRY_SECONDS = 30
WAIT_SECONDS = 10
LONG_JOB = 250
"""In matches. Python runs one thread at a time, so a longer job gets a process of its own."""
COMMAND = (sys.executable, "-m", "splinkscore", "update_ratings")

log = logging.getLogger(__name__)
_thread = futures.ThreadPoolExecutor(1, "records")
_queueing = Lock()
_last_run: futures.Future[bool] | None = None


async def run() -> None:
    """Follows every write, whichever process or command made it, and whenever."""
    while True:
        worked = await asyncio.shield(asyncio.wrap_future(_next_run()))
        await asyncio.sleep(PAUSE_SECONDS if worked else RETRY_SECONDS)


def wait_for_records() -> None:
    """Call it before showing records, so that they include everything saved so far.

    It cuts the worker's pause short, and itself only reads. If the worker fails, as on a full
    disk, or takes too long, the reader gets the records as they are.
    """
    if records.are_behind():
        _wait_for_next_run()


def _wait_for_next_run() -> None:
    connection.close()  # or waiting readers could use up PostgreSQL's pool
    futures.wait([_next_run()], WAIT_SECONDS)


def _next_run() -> futures.Future[bool]:
    """A run that has not begun yet. One that has may have missed the latest write."""
    global _last_run
    with _queueing:
        if not _last_run or _last_run.running() or _last_run.done():
            _last_run = _thread.submit(_catch_up)
        return _last_run


def _catch_up() -> bool:
    try:
        if records.are_behind():
            # Only so that several servers do not repeat each other's work.
            with locks.exclusive("records"):
                if any(left > LONG_JOB for left in records.catch_up_in_steps()):
                    subprocess.run(COMMAND, stdout=subprocess.DEVNULL, check=True)  # noqa: S603
    except Exception as error:
        log.error(
            "The players' records could not be updated, which will be tried again: %s",
            error,
            exc_info=not (isinstance(error, OSError) or outage_behind(error)),
        )
        return False
    finally:
        connection.close()
    return True
