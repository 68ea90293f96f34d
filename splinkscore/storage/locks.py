"""Named locks between processes, released if the holder dies: advisory locks, or lock files."""

import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import Any

from django.db import connection
from filelock import FileLock


@contextmanager
def exclusive(name: str) -> Iterator[Any]:
    """Waits for the lock `name`. Yields a connection: if that fails, the lock may be lost."""
    # The connection comes straight from the driver, outside Django's pool and transactions.
    driver: Any = connection.Database  # type: ignore[attr-defined]
    options = {} if connection.vendor == "sqlite" else {"autocommit": True}
    with (
        connection.wrap_database_errors,
        closing(driver.connect(**connection.get_connection_params(), **options)) as own,
    ):
        if connection.vendor == "sqlite":
            path = f"{connection.settings_dict['NAME']}-locks/{name}.lock"
            with FileLock(path, poll_interval=0.2):
                yield own
        else:
            own.execute("SELECT pg_advisory_lock(%s)", [zlib.crc32(name.encode())])
            yield own
