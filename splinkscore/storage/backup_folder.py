"""The folder of automatic backups, and which of them are kept."""

import logging
import re
import time
from dataclasses import dataclass
from datetime import date, datetime
from pathlib import Path

from django.conf import settings
from django.utils import timezone

from splinkscore.storage import backup

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class BackupKind:
    name: str
    latest: int
    """How many of the newest are kept."""
    days: int = 0
    """For this many days that have a backup, the day's last one is kept too."""


ROLLING = BackupKind("rolling", latest=12, days=14)
BEFORE_MIGRATION = BackupKind("before-migration", latest=5)


def dated(name: str, suffix: str = backup.SUFFIX) -> str:
    return f"{name}-{timezone.now():%Y-%m-%dT%H%M%SZ}{suffix}"


def existing(kind: BackupKind) -> list[Path]:
    """Oldest first."""
    return sorted(settings.BACKUP_DIR.glob(f"{kind.name}-????-??-??T??????Z{backup.SUFFIX}"))


def add(kind: BackupKind, *, throttled: bool = False) -> Path:
    settings.BACKUP_DIR.mkdir(mode=0o700, parents=True, exist_ok=True)
    path: Path = settings.BACKUP_DIR / dated(kind.name)
    backup.save(path, throttled=throttled)
    _prune(kind, newest=path)
    log.info("Backed up to %s (%d kB)", path, path.stat().st_size // 1000)
    return path


def _day_of(path: Path) -> date:
    """The date in the site's time zone. File names are in UTC, so that they always sort by age."""
    return timezone.localdate(datetime.fromisoformat(re.sub(r"^\D+", "", path.stem)))


def _prune(kind: BackupKind, newest: Path) -> None:
    """Deletes old backups, but never `newest`, which looks old if the clock was set back."""
    paths = existing(kind)
    last_of_day = list({_day_of(path): path for path in paths}.values())
    for path in set(paths[: -kind.latest]) - {newest, *last_of_day[::-1][: kind.days]}:
        path.unlink(missing_ok=True)
    for draft in settings.BACKUP_DIR.glob(".*.draft"):  # left by a process that was killed
        if time.time() - draft.stat().st_mtime > 24 * 3600:
            draft.unlink(missing_ok=True)
