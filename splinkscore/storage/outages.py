"""Tells an outage (the database is full, busy or unreachable) from a bug in our code."""

from collections.abc import Iterator
from contextlib import contextmanager
from enum import StrEnum
from pathlib import Path
from tempfile import TemporaryFile

from django import db

from splinkscore.storage.sqlite3.file_check import DatabaseFileLost


class Outage(StrEnum):
    FULL = "disk_full"
    BUSY = "database_busy"
    LOST = "database_lost"


_SQLITE = {
    "FULL": Outage.FULL,
    "BUSY": Outage.BUSY,
    "LOCKED": Outage.BUSY,
    **dict.fromkeys(("CANTOPEN", "CORRUPT", "IOERR", "NOTADB", "READONLY"), Outage.LOST),
}
# Other signs of a full disk: a quota, no room for the -shm file, and a write on a connection that
# was opened read-only for that reason (see sqlite3/opening.py).
_SQLITE_NO_ROOM = ("SQLITE_IOERR_WRITE", "SQLITE_IOERR_SHMSIZE", "SQLITE_READONLY")
ROOM_TO_WRITE = 128 * 1024
"""In bytes: about what saving a round adds to SQLite's journal."""
_POSTGRESQL = {
    "53100": Outage.FULL,
    "40001": Outage.BUSY,  # serialisation failure
    "40P01": Outage.BUSY,  # deadlock
    "25006": Outage.LOST,  # read-only, as a standby is
    "42P01": Outage.LOST,  # the tables have gone
}


def outage_behind(error: BaseException | None) -> Outage | None:
    """The outage that caused this exception, directly or further down its chain, if any."""
    while error is not None:
        if isinstance(error, db.Error) and (outage := _classify(error)):
            return outage
        error = error.__cause__ or error.__context__
    return None


@contextmanager
def unless_full() -> Iterator[None]:
    """Skips an optional write if the disk is full. Inside a transaction the error is raised."""
    try:
        yield
    except db.Error as error:
        if db.connection.in_atomic_block or outage_behind(error) is not Outage.FULL:
            raise


def has_room() -> bool:
    """Whether the disk has room for a write. Tested with a temporary file, so no data changes."""
    if db.connection.vendor != "sqlite":
        return True
    journal = Path(f"{db.connection.settings_dict['NAME']}-wal")
    try:
        with TemporaryFile(dir=journal.parent) as trial:
            trial.seek(journal.stat().st_size if journal.exists() else 0)
            trial.write(bytes(ROOM_TO_WRITE))
    except OSError:
        return False
    return True


def _classify(error: db.Error) -> Outage | None:
    if isinstance(error, DatabaseFileLost):
        return Outage.LOST
    if name := getattr(error.__cause__, "sqlite_errorname", ""):
        return Outage.FULL if name in _SQLITE_NO_ROOM else _SQLITE.get(name.split("_")[1])
    if (state := getattr(error.__cause__, "sqlstate", "")) in _POSTGRESQL:
        return _POSTGRESQL[state]
    # Class 54 is a value too large for the database, which no retry will cure.
    unreachable = isinstance(error, db.OperationalError) and not str(state).startswith("54")
    return Outage.LOST if unreachable else None
