"""Runs a function periodically on a background thread."""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from threading import Event, Thread

from django.db import connection

log = logging.getLogger(__name__)


@contextmanager
def repeating(work: Callable[[], None], seconds: float) -> Iterator[None]:
    """Calls `work` now, then every `seconds` on another thread until the `with` block ends."""
    stopping = Event()

    def repeat() -> None:
        while not stopping.wait(seconds):
            try:
                work()
            except Exception:
                log.exception("%s failed, and will be tried again", work.__qualname__)
            connection.close()

    work()
    connection.close()
    thread = Thread(target=repeat, name=work.__qualname__, daemon=True)
    thread.start()
    try:
        yield
    finally:
        stopping.set()
        thread.join()
