from typing import Any

from splinkscore.management.base import DatabaseCommand
from splinkscore.services.players import records


class Command(DatabaseCommand):
    help = "Bring players' records and ratings up to date. A running server does this by itself."
    requires_system_checks = []

    def handle(self, *args: Any, **options: Any) -> None:
        records.catch_up()
