"""Shows what importing a roster would save."""

import json
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.utils.translation import gettext as _

from splinkscore.errors import InvalidInput
from splinkscore.rosters import ENCODINGS, MOST_BYTES, find_duplicates, read_file


class Command(BaseCommand):
    help = "Print, as JSON, the entrants in a text file or a workbook. Nothing is saved."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path)
        parser.add_argument(
            "--team-size",
            type=int,
            choices=(1, 2),
            help="players in each entrant (default: as the file suggests)",
        )
        known = ", ".join(ENCODINGS.values())
        parser.add_argument("--encoding", help=f"of a text file: {known} (default: detected)")

    def handle(
        self, *args: Any, file: Path, team_size: int | None, encoding: str | None, **options: Any
    ) -> None:
        try:
            with file.open("rb") as stream:
                # One byte more than the limit is enough to refuse a file of any size.
                data = stream.read(MOST_BYTES + 1)
            roster = read_file(data, team_size=team_size, encoding=encoding)
        except OSError as error:
            message = _("Cannot open %(file)s: %(cause)s.")
            raise CommandError(message % {"file": file, "cause": error.strerror}) from error
        except InvalidInput as refusal:
            raise CommandError("\n".join(p.message for p in refusal.problems)) from refusal
        entrants = [
            {"name": entry.name, "players": entry.players, "seed": entry.seed}
            for entry in roster.entries
        ]
        warnings = [*roster.warnings, *(twin.message for twin in find_duplicates(roster.entries))]
        # Escaped to ASCII, so that it survives a pipe in any console encoding.
        result = {"entrants": entrants, "warnings": warnings, "encoding": roster.encoding}
        self.stdout.write(json.dumps(result, indent=2))
