"""What a server does for its database in the background."""

import logging
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from threading import Thread
from typing import Any

from django.conf import settings
from django.db import Error, connection

from splinkscore.storage import locks, schema, shelf
from splinkscore.storage.sqlite3 import guard

# Each gives another number once any other connection has written.
CHANGES = {
    "sqlite": "PRAGMA data_version",
    "postgresql": "SELECT sum(n_tup_ins + n_tup_upd + n_tup_del) FROM pg_stat_user_tables",
}

log = logging.getLogger(__name__)


@contextmanager
def looking_after_the_database() -> Iterator[None]:
    if settings.BACKUP_MINUTES:
        Thread(target=_back_up_for_ever, name="backups", daemon=True).start()
    if connection.vendor != "sqlite":
        yield
        return
    presence = locks.Presence()
    settings.SEVERAL_PROCESSES |= presence.has_company()
    Thread(target=_look_for_company, args=[presence], name="company", daemon=True).start()
    rescue_to = shelf.folder() / shelf.dated("rescued", ".sqlite3")
    with closing(guard.watch(Path(connection.settings_dict["NAME"]), rescue_to)):
        yield


def _look_for_company(presence: locks.Presence) -> None:
    while not settings.SEVERAL_PROCESSES:
        time.sleep(1)
        with suppress(guard.FileGone):
            guard.check()
        with suppress(OSError):
            settings.SEVERAL_PROCESSES |= presence.has_company()


def _back_up_for_ever() -> None:
    """One of a site's processes holds the lock and does the work. The others wait to take over."""
    while True:
        time.sleep(min(settings.BACKUP_MINUTES * 60, 5))
        try:
            guard.check()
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
                shelf.add(shelf.ROLLING, gently=True)
        finally:
            connection.close()
        saved = now
