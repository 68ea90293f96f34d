from argparse import ArgumentParser
from typing import Any

from splinkscore.management.base import DatabaseCommand
from splinkscore.services.accounts import issue_token


class Command(DatabaseCommand):
    help = "Print a new API token for an organiser, making the organiser if need be."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("name", help="the organiser's username")

    def handle(self, *args: Any, name: str, **options: Any) -> None:
        self.stdout.write(issue_token(name))
