from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import CommandError

from splinkscore.management.base import DatabaseCommand
from splinkscore.storage import backup, schema
from splinkscore.storage.outages import has_room


class Command(DatabaseCommand):
    help = "Copy the whole site into one file. The site may be serving."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, help="the file to write")
        parser.add_argument("--replace", action="store_true", help="replace an existing file")

    def migrate(self) -> None:
        if has_room():  # otherwise the tables are copied as they are, and `restore` migrates them
            super().migrate()

    def handle(self, *args: Any, file: Path, replace: bool, **options: Any) -> None:
        if file.is_dir():
            raise CommandError(f"{file} is a folder. Name a file in it.")
        # Typing `backup` for `restore` on a new laptop must not destroy the only copy.
        if file.exists() and not replace:
            raise CommandError(f"{file} already exists. Choose another name, or add --replace.")
        try:
            backup.save(file)
        except OSError as error:
            raise CommandError(f"Cannot write {file}: {error.strerror}.") from error
        if not schema.has_data():
            self.stderr.write("This site is empty. Is SPLINKSCORE_DATA_DIR what you meant?")
        self.stdout.write(f"Backed up to {file}. It holds the site's secrets: keep it private.")
