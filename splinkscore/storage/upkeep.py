"""A server's background work on its database: rolling backups, and watching the SQLite file."""

import logging
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from threading import Thread
from typing import Any

from django.conf import settings
from django.db import Error, connection

from splinkscore.repeating import repeating
from splinkscore.storage import backup_folder, locks, schema
from splinkscore.storage.outages import unless_full
from splinkscore.storage.sqlite3 import file_check, opening

# Queries whose result changes whenever another connection has written.
CHANGES = {
    "sqlite": "PRAGMA data_version",
    "postgresql": "SELECT sum(n_tup_ins + n_tup_upd + n_tup_del) FROM pg_stat_user_tables",
}

log = logging.getLogger(__name__)


@contextmanager
def database_upkeep() -> Iterator[None]:
    if connection.vendor != "sqlite":
        _start_backups()
        yield
        return
    with closing(_FileUpkeep()) as upkeep, repeating(upkeep.check, seconds=1):
        yield


class _FileUpkeep:
    """Checks the SQLite file each second, so that a lost one is rescued on an idle site too."""

    def __init__(self) -> None:
        self._file_check: file_check.FileCheck | None = None

    def check(self) -> None:
        if not self._file_check:
            with unless_full(), connection.wrap_database_errors:
                self._begin()
        with suppress(file_check.DatabaseFileLost):
            file_check.check()

    def close(self) -> None:
        if self._file_check:
            self._file_check.close()

    def _begin(self) -> None:
        """Does nothing on a full disk: a read-only connection left open would block all writes."""
        path = Path(connection.settings_dict["NAME"])
        with opening.probe(path) as writable:
            if writable:
                self._file_check = file_check.watch(
                    path, backup_folder.folder() / backup_folder.dated("rescued", ".sqlite3")
                )
                _start_backups()


def _start_backups() -> None:
    # The thread is never joined, because it may be waiting for another process's lock.
    if settings.BACKUP_MINUTES:
        Thread(target=_back_up_for_ever, name="backups", daemon=True).start()


def _back_up_for_ever() -> None:
    """One of a site's processes holds the lock and does the work. The others wait to take over."""
    while True:
        time.sleep(min(settings.BACKUP_MINUTES * 60, 5))
        try:
            file_check.check()
            with locks.exclusive("backups") as own:
                _back_up_changes(own)
        except (Error, OSError) as error:
            log.error("The automatic backup failed, and will be tried again: %s", error)
        except Exception:
            log.exception("The automatic backup failed, and will be tried again")
        time.sleep(settings.BACKUP_MINUTES * 60)


def _back_up_changes(own: Any) -> None:
    saved = None
    while True:
        time.sleep(settings.BACKUP_MINUTES * 60)
        now = own.execute(CHANGES[connection.vendor]).fetchone()
        try:
            # Backups of an empty site must not push out those of the site that was lost.
            if now != saved and schema.has_data():
                backup_folder.add(backup_folder.ROLLING, throttled=True)
        finally:
            connection.close()
        saved = now
