"""Notices that the SQLite file was deleted, replaced or overwritten while the server runs.

SQLite would go on writing to the old file, and those rounds would be lost. docs/backups.md says
what happens instead, under "A lost file".

Every write is checked, and each system call may lose the interpreter to a busy event loop while
all rooms' moves wait. So a check makes as few as it can.
"""

import logging
import os
import secrets
import sqlite3
import threading
from contextlib import ExitStack, closing, suppress
from io import FileIO
from pathlib import Path

from django.db import OperationalError

from splinkscore.storage.sqlite3.opening import WAIT_SECONDS

STAMP_AT = 60
"""The header's offset of `user_version`, where we keep a random number that identifies the site."""

log = logging.getLogger(__name__)


class DatabaseFileLost(OperationalError):
    """The file at the database's path is not the one that this server opened."""


class FileCheck:
    def __init__(self, path: Path, rescue_to: Path) -> None:
        self.path, self.rescue_to = path.resolve(), rescue_to
        self._lock, self._fault, self._closed = threading.Lock(), "", False
        with ExitStack() as opened:
            # While this connection is open, a deleted file stays readable and keeps its inode.
            self._keeper = sqlite3.connect(
                path, timeout=WAIT_SECONDS, isolation_level=None, check_same_thread=False
            )
            opened.callback(self._keeper.close)
            if not (stamp := self._keeper.execute("PRAGMA user_version").fetchone()[0]):
                stamp = 1 + secrets.randbelow(2**31 - 1)
                self._keeper.execute(f"PRAGMA user_version={stamp}")
            opened.pop_all()
        self._checkpoint("FULL")
        # Never closed while serving: closing any handle drops all of a process's locks on a file.
        self._header = self.path.open("rb", buffering=0)
        self._journal = Path(f"{self.path}-wal").open("rb", buffering=0)  # noqa: SIM115
        self._stamps = {stamp, self._stamp()}
        self._last_seen = {file: os.fstat(file.fileno()) for file in (self._header, self._journal)}
        self._size = self.path.stat().st_size

    def check(self) -> None:
        with self._lock:
            if not (self._fault or self._closed):  # other threads may outlast the server
                self._fault = self._find_fault()
        if self._fault:
            raise DatabaseFileLost(f"{self.path} was {self._fault} while the server ran")

    def close(self) -> None:
        """Moves the journal into the main file, since people copy only that. Rescues a lost one."""
        with suppress(DatabaseFileLost):
            self.check()
            self._checkpoint("FULL")
        with self._lock:
            self._closed = True
            self._journal.close()  # first, or Windows would not let SQLite delete it
            self._keeper.close()
            self._header.close()

    def _find_fault(self) -> str:
        if not (self._is_in_place(self._header) and self._is_in_place(self._journal)):
            self._rescue()
            return "deleted, moved or replaced"
        # Copying over a file keeps its inode, so look for a smaller size or another site's stamp.
        size = self._last_seen[self._header].st_size
        if size < self._size or self._stamp() not in self._stamps:
            return "overwritten"
        self._size = size
        return ""

    def _is_in_place(self, file: FileIO) -> bool:
        """Whether an open file is still the one at its path."""
        try:
            named = os.stat(file.name)  # noqa: PTH116
            if not os.path.samestat(named, self._last_seen[file]):
                # On FAT and exFAT, the inode changes when an empty file is written.
                before, named, after = map(os.stat, (file.fileno(), file.name, file.fileno()))
                if not (os.path.samestat(named, before) or os.path.samestat(named, after)):
                    return False
        except OSError:
            return False
        self._last_seen[file] = named
        return True

    def _checkpoint(self, mode: str) -> None:
        with suppress(sqlite3.Error):  # on a full disk, the journal keeps what it has
            self._keeper.execute(f"PRAGMA wal_checkpoint({mode})").fetchall()

    def _stamp(self) -> int:
        self._header.seek(STAMP_AT)
        return int.from_bytes(self._header.read(4), signed=True)

    def _rescue(self) -> None:
        try:
            self.rescue_to.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            with closing(sqlite3.connect(self.rescue_to)) as copy:
                self._keeper.backup(copy)
        except (OSError, sqlite3.Error) as error:
            log.error("The database has gone, and no copy could be saved: %s", error)
        else:
            log.error("The database has gone. All that it held is saved as %s", self.rescue_to)
        # A journal left behind would be applied to whichever file next has the database's name.
        self._checkpoint("TRUNCATE")


_checks: list[FileCheck] = []


def watch(path: Path, rescue_to: Path) -> FileCheck:
    """Starts checking. From now on, `check` raises if `path` is no longer the same file."""
    _checks.append(FileCheck(path, rescue_to))
    return _checks[-1]


def is_watching() -> bool:
    return bool(_checks)


def check() -> None:
    for file_check in _checks:
        file_check.check()
