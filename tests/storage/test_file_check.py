import os
import sqlite3
from contextlib import closing

import pytest
from django.db import connection

from splinkscore.storage.sqlite3 import file_check


@pytest.fixture
def path(tmp_path):
    """A database that has been served before, so that a start writes nothing to it."""
    with closing(sqlite3.connect(tmp_path / "db")) as database:
        database.executescript("PRAGMA journal_mode=WAL; PRAGMA user_version=7; CREATE TABLE t(n)")
    return tmp_path / "db"


def test_the_file_is_opened_as_python_3_15_demands(path, monkeypatch):
    connect = sqlite3.connect
    monkeypatch.setattr(sqlite3, "connect", lambda database, **named: connect(database, **named))
    with closing(file_check.FileCheck(path, path.with_name("rescued"))) as watching:
        watching.check()


def as_on_fat(stat):
    """On macOS, every empty file on FAT or exFAT has one number, and gets its own once written."""

    def renumbered(*args, **kwargs):
        found = stat(*args, **kwargs)
        return found if found.st_size else os.stat_result((found[0], 1, *found[2:]))

    return renumbered


def test_a_file_whose_number_changes_has_not_gone(path, monkeypatch):
    monkeypatch.setattr(os, "stat", as_on_fat(os.stat))
    with closing(file_check.FileCheck(path, path.with_name("rescued"))) as watching:
        with closing(sqlite3.connect(path, isolation_level=None)) as database:
            database.execute("INSERT INTO t VALUES (1)")
        watching.check()
        path.unlink()
        with pytest.raises(file_check.DatabaseFileLost):
            watching.check()


def test_a_thread_that_checks_while_the_server_stops_raises_no_alarm(path):
    watching = file_check.FileCheck(path, path.with_name("rescued"))
    watching.close()
    watching.check()
    assert not path.with_name("rescued").exists()


@pytest.mark.django_db
def test_a_commit_is_flushed_from_the_drives_own_cache():
    if connection.vendor == "sqlite":
        query, expected = "PRAGMA fullfsync", 1
    else:
        query, expected = "SHOW synchronous_commit", "on"
    with connection.cursor() as cursor:
        cursor.execute(query)
        assert cursor.fetchone() == (expected,)
