"""A server's background work on its database: rolling backups, and watching the SQLite file."""

import logging
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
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
    path, watching = Path(connection.settings_dict["NAME"]), ExitStack()

    def check_file() -> None:
        if not file_check.is_watching():
            with unless_full(), connection.wrap_database_errors, opening.probe(path) as writable:
                if writable:  # on a full disk, an open read-only connection would block all writes
                    rescue_to = settings.BACKUP_DIR / backup_folder.dated("rescued", ".sqlite3")
                    watching.callback(file_check.watch(path, rescue_to).close)
                    _start_backups()
        with suppress(file_check.DatabaseFileLost):
            file_check.check()

    # Checked each second, so that a lost file is rescued on an idle site too.
    with watching, repeating(check_file, seconds=1):
        yield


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
