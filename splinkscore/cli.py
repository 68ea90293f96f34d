"""The `splinkscore` command, which `manage.py` runs too."""

import gc
import io
import os
import signal
import sys
from importlib import import_module
from importlib.metadata import version

from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line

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


def main() -> None:
    # Start-up is quicker, and a request's objects die by themselves before they count as old.
    gc.set_threshold(20_000)
    for stream in (sys.stdout, sys.stderr):
        # Names and QR codes must survive a Windows pipe, and lines must reach a log at once.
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
            execute_from_command_line(["splinkscore", *arguments])
        except KeyboardInterrupt:
            sys.exit(128 + signal.SIGINT)
