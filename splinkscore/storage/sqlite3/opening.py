"""Opening the SQLite file on a full disk.

Even to read, SQLite must first write an index of its journal, the `-shm` file. With no room for
that, a read-only connection can keep an index in memory. See https://sqlite.org/wal.html#readonly.
"""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from threading import Lock
from typing import Any
from weakref import WeakSet

WAIT_SECONDS = 20

_lock = Lock()
# The open read-only connections. A process's connections share one handle on the -shm file, so
# while any of these is open, no connection can write.
_readers: WeakSet["_Reader"] = WeakSet()


class _Reader(sqlite3.Connection):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        _readers.add(self)

    def close(self) -> None:
        super().close()
        _readers.discard(self)


def has_readers() -> bool:
    """Whether read-only connections are open. Close them soon, so that writing can resume."""
    return bool(_readers)


@contextmanager
def probe(path: Path) -> Iterator[bool]:
    """Yields whether a connection opened inside the block can write. If not, use `read_only`."""
    with _lock:
        if not _readers:
            with closing(sqlite3.connect(path, timeout=WAIT_SECONDS)) as trial:
                if _can_read(trial):
                    yield True
                    return
        yield False


def read_only(path: Path) -> dict[str, Any]:
    """Arguments for `sqlite3.connect`."""
    address = f"{path.resolve().as_uri()}?mode=ro&readonly_shm=1"
    return {"database": address, "uri": True, "factory": _Reader}


def _can_read(trial: sqlite3.Connection) -> bool:
    try:
        trial.execute("PRAGMA user_version").fetchall()
    except sqlite3.OperationalError as error:
        if error.sqlite_errorname not in ("SQLITE_IOERR_SHMOPEN", "SQLITE_IOERR_SHMSIZE"):
            raise
        return False
    return True
