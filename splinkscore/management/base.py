"""What commands that use the database share."""

from typing import Any

from django.core.management import BaseCommand, CommandError, call_command
from django.db import DatabaseError, connection
from django.db.migrations.executor import MigrationExecutor

from splinkscore.errors import Refusal


class DatabaseCommand(BaseCommand):
    """Brings the database up to date first, and reports a refusal without a traceback."""

    def execute(self, *args: Any, **options: Any) -> Any:
        try:
            migrate()
        except DatabaseError as error:
            where = connection.settings_dict["NAME"]
            raise CommandError(f"Cannot use the database {where}: {error}") from error
        try:
            return super().execute(*args, **options)
        except Refusal as refusal:
            raise CommandError(str(refusal)) from refusal


def migrate() -> None:
    executor = MigrationExecutor(connection)
    if executor.migration_plan(executor.loader.graph.leaf_nodes()):
        call_command("migrate", interactive=False, verbosity=0)
