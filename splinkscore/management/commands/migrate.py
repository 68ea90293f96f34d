from typing import Any

from django.core.management.commands import migrate

from splinkscore.management.base import plain_errors
from splinkscore.services.progression.slots import store_missing_states
from splinkscore.storage import locks, migrating

PARTLY = ("plan", "check_unapplied", "app_label", "fake", "fake_initial", "prune")


class Command(migrate.Command):
    """Django's `migrate`, but under the migration lock and after a backup, as in `serve`."""

    def handle(self, *args: Any, **options: Any) -> None:
        with plain_errors(), locks.exclusive(migrating.LOCK):
            only_looking = options["plan"] or options["check_unapplied"]
            if not only_looking and (options["migration_name"] or migrating.pending()):
                migrating.back_up_first()
            in_full = not any(options[name] for name in PARTLY)
            if in_full and migrating.create_tables_if_new() and options["verbosity"]:
                self.stdout.write("Made the tables of a new database.")
            super().handle(*args, **options)
            if not only_looking and not migrating.pending():
                store_missing_states()
