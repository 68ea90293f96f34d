"""Django's own commands, each as the first thing that is run on a new data folder."""

import shutil
import sys
from pathlib import Path

import pytest

from tests.server import COMMAND, Server

MANAGE = (sys.executable, str(Path(__file__).parents[2] / "manage.py"))
SLOW = pytest.mark.slow
COUNT_USERS = "SELECT count(*) || ' users' FROM splinkscore_user"


def new_site(folder, command=COMMAND):
    site = Server(folder, from_nothing=True)
    site.command = command
    return site


@pytest.mark.parametrize("command", [pytest.param(COMMAND, marks=SLOW), MANAGE])
def test_changepassword_looks_for_the_user(tmp_path, command):
    done = new_site(tmp_path, command).run("changepassword", "ann", check=False)
    assert (done.returncode, done.stderr) == (1, "CommandError: user 'ann' does not exist\n")


@SLOW
def test_createsuperuser_makes_an_administrator(tmp_path):
    site = new_site(tmp_path)
    site.run("createsuperuser", "--noinput", "--username", "ann", "--email", "ann@example.org")
    assert site.python("print(User.objects.get(is_superuser=True))") == "ann"


@SLOW
def test_shell_finds_the_tables(tmp_path):
    assert new_site(tmp_path).python("print(Match.objects.count())") == "0"


@SLOW
@pytest.mark.skipif(not shutil.which("sqlite3"), reason="dbshell needs the sqlite3 program")
def test_dbshell_finds_the_tables(tmp_path):
    assert new_site(tmp_path).run("dbshell", "--", COUNT_USERS).stdout == "0 users\n"


@SLOW
def test_asking_for_help_makes_no_database(tmp_path):
    assert "usage:" in new_site(tmp_path).run("changepassword", "--help").stdout
    assert not (tmp_path / "data" / "db.sqlite3").exists()


@SLOW
def test_a_damaged_database_is_reported_without_a_traceback(tmp_path):
    (tmp_path / "data").mkdir()
    (tmp_path / "data" / "db.sqlite3").write_text("not a database " * 99)
    done = new_site(tmp_path).run("changepassword", "ann", check=False)
    assert ("file is not a database" in done.stderr, "Traceback" in done.stderr) == (True, False)
