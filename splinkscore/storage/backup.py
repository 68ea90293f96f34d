"""Writing a backup. The format is the same for SQLite and PostgreSQL.

It is a zip file. `manifest.json` holds the secret key, the applied migrations and each table's
columns and row count. Each line of `tables/NAME.jsonl` is a list of rows.
"""

import json
import os
import time
from itertools import islice
from pathlib import Path
from tempfile import mkstemp
from typing import IO, Any
from zipfile import ZIP_DEFLATED, ZipFile

from django.conf import settings
from django.db.models import JSONField, TextField
from django.db.models.functions import Cast
from django.utils import timezone

from splinkscore.storage import schema
from splinkscore.storage.reading import one_moment

FORMAT = 1
MANIFEST = "manifest.json"
SUFFIX = ".splinkscore"
ROWS_PER_LINE = 500
PAUSE_SECONDS = 0.01


def member(table: str) -> str:
    return f"tables/{table}.jsonl"


def save(path: Path, *, throttled: bool = False) -> None:
    """The file appears whole or not at all, and only its owner may read it."""
    handle, draft = mkstemp(dir=path.parent, prefix=".", suffix=".draft")
    try:
        with os.fdopen(handle, "wb") as file:
            write(file, throttled=throttled)
            file.flush()
            os.fsync(file.fileno())
        Path(draft).replace(path)
    finally:
        Path(draft).unlink(missing_ok=True)


def write(file: IO[bytes], *, throttled: bool = False) -> None:
    """`throttled` pauses between batches of rows, so that a running server stays responsive."""
    with one_moment(), ZipFile(file, "w", ZIP_DEFLATED) as archive:
        migrations = schema.applied()
        manifest = {
            "format": FORMAT,
            "made": timezone.now().isoformat(timespec="seconds"),
            "secret_key": settings.SECRET_KEY,
            "migrations": migrations,
            "tables": {
                name: _write_table(archive, name, table, PAUSE_SECONDS if throttled else 0)
                for name, table in schema.tables(migrations).items()
            },
        }
        archive.writestr(MANIFEST, json.dumps(manifest, indent=1))


def _write_table(archive: ZipFile, name: str, table: schema.Table, pause: float) -> dict[str, Any]:
    columns = schema.columns(table)
    # JSON is copied as text. That saves parsing it, and keeps JSON's null distinct from SQL's NULL.
    wanted = [
        Cast(field.attname, TextField()) if isinstance(field, JSONField) else field.attname
        for field in columns.values()
    ]
    rows = table._base_manager.order_by("pk").values_list(*wanted).iterator(ROWS_PER_LINE)
    count = 0
    with archive.open(member(name), "w", force_zip64=True) as lines:
        while some := list(islice(rows, ROWS_PER_LINE)):
            lines.write(json.dumps(some, default=str, separators=(",", ":")).encode() + b"\n")
            count += len(some)
            time.sleep(pause)
    return {"columns": list(columns), "rows": count}
