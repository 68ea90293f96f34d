from typing import Any

from splinkscore.management.base import DatabaseCommand
from splinkscore.models.records import Rating, Result
from splinkscore.services.players import records


class Command(DatabaseCommand):
    help = "Work every player's record and rating out again from the rounds."

    def handle(self, *args: Any, **options: Any) -> None:
        records.rebuild()
        matches = Result.objects.values("match").distinct().count()
        self.stdout.write(f"Rebuilt {Rating.objects.count()} ratings from {matches} matches.")
