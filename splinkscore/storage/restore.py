"""Restoring a backup: make the tables of the backup's version, load its rows, then migrate."""

import json
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, Any
from zipfile import BadZipFile, ZipFile

from django.conf import settings
from django.core.exceptions import ValidationError
from django.core.management.color import no_style
from django.db import DataError, IntegrityError, connection, transaction
from django.db.migrations.recorder import MigrationRecorder
from django.db.models import Field, JSONField
from pydantic import BaseModel, ConfigDict, StringConstraints

from splinkscore import environment
from splinkscore.errors import Conflict, InvalidInput
from splinkscore.storage import backup, locks, migrating, schema

# What zipfile, zlib, json and pydantic raise for a damaged file.
UNREADABLE = (BadZipFile, EOFError, KeyError, OSError, RuntimeError, ValueError, zlib.error)


class Contents(BaseModel):
    columns: list[str]
    rows: int


class Manifest(BaseModel):
    model_config = ConfigDict(hide_input_in_errors=True)
    made: str
    secret_key: Annotated[str, StringConstraints(min_length=environment.SECRET_LENGTH)]
    migrations: list[schema.MigrationName]
    tables: dict[str, Contents]


def restore(path: Path) -> Manifest:
    with _checked(path) as (archive, manifest), locks.exclusive(migrating.LOCK):
        migrating.check_not_newer()
        if schema.has_data():
            raise Conflict(
                f"The database {connection.settings_dict['NAME']} already holds data, and nothing "
                "was changed. Set SPLINKSCORE_DATA_DIR to a new folder, or "
                "SPLINKSCORE_DATABASE_URL to a new database, and restore there."
            )
        _drop_empty_tables()
        schema.create(manifest.migrations)
        try:
            with transaction.atomic():
                _load(archive, manifest)
                environment.keep_secret_key(settings.DATA_DIR, manifest.secret_key)
        except (DataError, IntegrityError, TypeError, ValidationError, ValueError) as error:
            raise InvalidInput(f"{path} holds rows that cannot be restored: {error}") from error
        migrating.run()
    return manifest


@contextmanager
def _checked(path: Path) -> Iterator[tuple[ZipFile, Manifest]]:
    """Opens the backup and checks all of it, before the database is touched."""
    with path.open("rb") as file:
        _check_kind(path, file.read(16))
        try:
            archive = ZipFile(file)
        except UNREADABLE as error:
            raise InvalidInput(
                f"{path} is damaged: it is cut short, or its index is lost."
            ) from error
        if backup.MANIFEST not in archive.namelist():
            raise InvalidInput(f"{path} is a zip file, but not a splinkscore backup.")
        try:
            manifest = _read_manifest(path, json.loads(archive.read(backup.MANIFEST)))
            for name, contents in manifest.tables.items():
                if sum(len(rows) for rows in _lines(archive, name)) != contents.rows:
                    raise ValueError(f"{name} should have {contents.rows} rows")
        except (*UNREADABLE, TypeError) as error:
            raise InvalidInput(f"{path} is damaged: {error}.") from error
        yield archive, manifest


def _check_kind(path: Path, start: bytes) -> None:
    if not start:
        raise InvalidInput(f"{path} is empty.")
    if start.startswith(b"SQLite format"):
        raise InvalidInput(
            f"{path} is an SQLite database, not a backup. To use it, copy it into a new data "
            "folder as db.sqlite3."
        )
    if not start.startswith(b"PK"):
        raise InvalidInput(f"{path} is not a splinkscore backup, or its start is damaged.")


def _read_manifest(path: Path, raw: Any) -> Manifest:
    newer = f"{path} was made by a newer splinkscore. Upgrade, then restore it."
    if raw["format"] > backup.FORMAT:
        raise InvalidInput(newer)
    manifest = Manifest.model_validate(raw)
    if schema.unknown_migrations(manifest.migrations):
        raise InvalidInput(newer)
    if not any(app == "splinkscore" for app, _name in manifest.migrations):
        raise ValueError("it lists no migrations")
    for name, table in schema.tables(manifest.migrations).items():
        listed = manifest.tables.get(name)
        if not listed or set(listed.columns) != set(schema.columns(table)):
            raise ValueError(f"its table {name} is not what its migrations make")
    return manifest


def _lines(archive: ZipFile, table: str) -> Iterator[list[list[Any]]]:
    with archive.open(backup.member(table)) as lines:
        yield from map(json.loads, lines)


def _drop_empty_tables() -> None:
    """An unused site may already have today's tables, but the backup may need older ones."""
    names = [*schema.tables(schema.applied()), MigrationRecorder.Migration._meta.db_table]
    with connection.schema_editor() as editor:
        for name in set(names) & set(connection.introspection.table_names()):
            editor.execute(editor.sql_delete_table % {"table": editor.quote_name(name)})


def _load(archive: ZipFile, manifest: Manifest) -> None:
    tables, quote = schema.tables(manifest.migrations), connection.ops.quote_name
    with connection.cursor() as cursor:
        for name, table in tables.items():
            listed = manifest.tables[name].columns
            fields = [schema.columns(table)[column] for column in listed]
            names, marks = ", ".join(map(quote, listed)), ", ".join(["%s"] * len(listed))
            # Raw SQL, because saving through the models would reset every `auto_now` field.
            insert = f"INSERT INTO {quote(name)} ({names}) VALUES ({marks})"  # noqa: S608
            for rows in _lines(archive, name):
                cursor.executemany(insert, [list(map(_for_database, fields, row)) for row in rows])
        for statement in connection.ops.sequence_reset_sql(no_style(), list(tables.values())):
            cursor.execute(statement)
    connection.check_constraints()


def _for_database(field: "Field[Any, Any]", value: Any) -> Any:
    if value is None or isinstance(field, JSONField) or type(value) is int:
        return value
    return field.get_db_prep_save(field.to_python(value), connection)
