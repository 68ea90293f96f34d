"""What commands that use the database share."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.core.management import BaseCommand, CommandError
from django.db import DatabaseError, connection

from splinkscore.errors import Refusal
from splinkscore.services.progression.slots import store_missing_states
from splinkscore.storage.migrating import migrate
from splinkscore.storage.outages import Outage, outage_behind


class DatabaseCommand(BaseCommand):
    """Brings the database up to date first, and reports a refusal without a traceback."""

    def execute(self, *args: Any, **options: Any) -> Any:
        with plain_errors():
            self.migrate()
            return super().execute(*args, **options)

    def migrate(self) -> None:
        migrate()
        store_missing_states()


@contextmanager
def plain_errors() -> Iterator[None]:
    """Turns refusals, outages and file errors into a one-line message. Bugs keep their trace."""
    where = connection.settings_dict["NAME"]
    try:
        yield
    except Refusal as refusal:
        raise CommandError(str(refusal)) from refusal
    except OSError as error:
        raise CommandError(f"Cannot use {error.filename or where}: {error.strerror}.") from error
    except DatabaseError as error:
        if not (outage := outage_behind(error)):
            raise
        cause = "the disk is full or cannot be written." if outage is Outage.FULL else error
        raise CommandError(f"Cannot use the database {where}: {cause}") from error
