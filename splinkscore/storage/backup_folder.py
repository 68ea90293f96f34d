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
    days: int = 0
    """The last backup of this many days is kept as well."""


ROLLING = BackupKind("rolling", latest=12, days=14)
BEFORE_MIGRATION = BackupKind("before-migration", latest=5)


def folder() -> Path:
    return Path(settings.BACKUP_DIR)


def dated(name: str, suffix: str = backup.SUFFIX) -> str:
    return f"{name}-{timezone.now():%Y-%m-%dT%H%M%SZ}{suffix}"


def held(kind: BackupKind) -> list[Path]:
    """Oldest first."""
    return sorted(folder().glob(f"{kind.name}-????-??-??T??????Z{backup.SUFFIX}"))


def add(kind: BackupKind, *, gently: bool = False) -> Path:
    folder().mkdir(mode=0o700, parents=True, exist_ok=True)
    path = folder() / dated(kind.name)
    backup.save(path, gently=gently)
    _prune(kind, spare=path)
    log.info("Backed up to %s (%d kB)", path, path.stat().st_size // 1000)
    return path


def _day_of(path: Path) -> date:
    """The site's own day. The name is in UTC, so that it sorts when the clocks go back."""
    return timezone.localdate(datetime.fromisoformat(re.sub(r"^\D+", "", path.stem)))


def _prune(kind: BackupKind, spare: Path) -> None:
    """`spare` is the newest, which sorts as an old one if the clock has been set back."""
    paths = held(kind)
    last_of_day = list({_day_of(path): path for path in paths}.values())
    for path in set(paths[: -kind.latest]) - {spare, *last_of_day[::-1][: kind.days]}:
        path.unlink(missing_ok=True)
    for draft in folder().glob(".*.draft"):  # left by a process that was killed
        if time.time() - draft.stat().st_mtime > 24 * 3600:
            draft.unlink(missing_ok=True)
