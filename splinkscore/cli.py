"""The `splinkscore` command, which `manage.py` runs too."""

import gc
import io
import os
import re
import signal
import sys
from importlib import import_module
from importlib.metadata import version

import django
from django.core.exceptions import ImproperlyConfigured
from django.core.management import CommandError, execute_from_command_line

USAGE = """\
usage: splinkscore COMMAND [--help]

  serve       run the site; --lan for tablets, --demo for something to look at
  backup      copy the whole site into one file
  restore     fill an empty site from a backup
  token       print an API token for an organiser
  roster      show how a list of entrants would be read
  simulate    let bots play and report how it went
  rebuild_ratings
              work every record and rating out again

`splinkscore help --commands` lists Django's own commands too."""


# Commands of Django and its apps that use the tables. Our own migrate through `DatabaseCommand`.
NEED_TABLES = re.compile(
    r"changepassword|createsuperuser|shell|dbshell|dumpdata|loaddata|flush|clearsessions"
    r"|remove_stale_contenttypes|axes_\w+"
)


def main() -> None:
    # Collect garbage less often: start-up is quicker, and requests cause fewer pauses.
    gc.set_threshold(20_000)
    for stream in (sys.stdout, sys.stderr):
        # UTF-8, or a Windows pipe garbles names and QR codes. Line by line, so logs are current.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace", line_buffering=True)
    arguments = sys.argv[1:]
    if arguments in ([], ["help"], ["-h"], ["--help"]):
        print(USAGE)
    elif arguments in (["--version"], ["version"]):
        print(version("splinkscore"))
    else:
        os.environ["DJANGO_SETTINGS_MODULE"] = "splinkscore.settings"
        try:
            import_module("splinkscore.settings")
        except ImproperlyConfigured as error:
            sys.exit(f"splinkscore: {error}")
        try:
            if NEED_TABLES.fullmatch(arguments[0]) and not {"-h", "--help"} & set(arguments):
                _migrate()
            execute_from_command_line(["splinkscore", *arguments])
        except KeyboardInterrupt:
            sys.exit(128 + signal.SIGINT)


def _migrate() -> None:
    django.setup()
    from splinkscore.management.base import plain_errors  # these two need the models
    from splinkscore.storage.migrating import migrate

    try:
        with plain_errors():
            migrate()
    except CommandError as error:
        sys.exit(f"CommandError: {error}")
