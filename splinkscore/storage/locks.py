"""Locks that span processes and end with their holder: PostgreSQL's own, or a file's."""

import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from django.db import connection
from filelock import FileLock, Timeout

from splinkscore.models.keys import new_public_id


@contextmanager
def own_connection() -> Iterator[Any]:
    """The driver's connection, outside the pool and Django's transactions."""
    driver: Any = connection.Database  # type: ignore[attr-defined]
    options = {} if connection.vendor == "sqlite" else {"autocommit": True}
    with (
        connection.wrap_database_errors,
        closing(driver.connect(**connection.get_connection_params(), **options)) as own,
    ):
        yield own


@contextmanager
def exclusive(name: str) -> Iterator[Any]:
    """Waits until no other process holds `name`. The lock lasts while the given connection does."""
    with own_connection() as own:
        if connection.vendor == "sqlite":
            with FileLock(_folder() / f"{name}.lock", poll_interval=0.2):
                yield own
        else:
            own.execute("SELECT pg_advisory_lock(%s)", [zlib.crc32(name.encode())])
            yield own


class Presence:
    """Tells the servers that share an SQLite file about each other."""

    def __init__(self) -> None:
        self._path = _folder() / f"server-{new_public_id()}.lock"
        self._lock = FileLock(self._path, thread_local=False)
        self._lock.acquire()

    def has_others(self) -> bool:
        for path in set(self._path.parent.glob("server-*.lock")) - {self._path}:
            try:
                with FileLock(path, timeout=0):
                    pass
            except Timeout:
                return True
            path.unlink(missing_ok=True)
        return False


def _folder() -> Path:
    return Path(f"{connection.settings_dict['NAME']}-locks")
