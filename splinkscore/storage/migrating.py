"""Bringing the database up to date: one process at a time, and after a backup."""

from django.conf import settings
from django.core.management import call_command
from django.core.management.commands import migrate as django_migrate
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from splinkscore.errors import Conflict
from splinkscore.storage import backup_folder, locks, schema

LOCK = "migrate"


def migrate() -> None:
    with locks.exclusive(LOCK):
        check_not_newer()
        if pending():
            back_up_first()
            run()


def pending() -> bool:
    executor = MigrationExecutor(connection)
    return bool(executor.migration_plan(executor.loader.graph.leaf_nodes()))


def check_not_newer() -> None:
    if names := schema.unknown_migrations(schema.applied()):
        raise Conflict(
            f"A newer splinkscore has changed this database ({names[-1]}). Upgrade, or restore "
            f"a backup from before that, in {settings.BACKUP_DIR}."
        )


def back_up_first() -> None:
    try:
        if schema.has_data():
            backup_folder.add(backup_folder.BEFORE_MIGRATION)
    except OSError as error:
        raise Conflict(
            f"The database was not migrated, because no backup could be written to "
            f"{settings.BACKUP_DIR} first: {error.strerror}."
        ) from error


def run() -> None:
    """Applies all pending migrations. The caller must hold LOCK."""
    create_tables_if_new()
    call_command(django_migrate.Command(), interactive=False, verbosity=0)


def create_tables_if_new() -> bool:
    if new := not schema.applied():
        schema.create(schema.leaves())
    return new
