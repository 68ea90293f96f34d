from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand

from splinkscore import environment
from splinkscore.management.base import plain_errors
from splinkscore.services.progression.slots import store_missing_states
from splinkscore.storage.restore import restore


class Command(BaseCommand):
    help = "Fill an empty site from a backup."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, help="a file that `backup` wrote")

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        with plain_errors():
            manifest = restore(file)
            store_missing_states()
        if environment.secret_key(settings.DATA_DIR) != manifest.secret_key:
            self.stderr.write(
                "SPLINKSCORE_SECRET_KEY is not the backup's key, so every device will be signed "
                f"out. The backup's key is now in {settings.DATA_DIR / 'secret_key'}."
            )
        self.stdout.write(f"Restored the site as it was at {manifest.made}.")
        self.stdout.write("Start it with `splinkscore serve`, or restart it if it is running.")
