"""Real failures under a real server."""

import json
import resource
import shutil
import sqlite3
from contextlib import closing
from types import SimpleNamespace

import pytest
from django.db import DatabaseError, connection
from django.db.utils import DatabaseErrorWrapper
from websockets import InvalidStatus

from splinkscore.storage.outages import outage_behind
from splinkscore.web.middleware.outages import unavailable
from tests.server import Server
from tests.storage import sites
from tests.visitor import Visitor


@pytest.fixture
def tablet(source, tmp_path):
    shutil.copytree(source.server.folder / "data", tmp_path / "data")
    with Server(tmp_path) as server:
        server.token = source.server.token
        visitor = Visitor(server)
        visitor.cookies.update(source.cookies)
        yield visitor


def test_a_full_disk_saves_nothing_and_says_so_until_there_is_room(source, tablet):
    server, match = tablet.server, source.casual
    key = server.python(f"print(Match.objects.get(public_id={match!r}).score_key)")
    assert tablet.record(match, 2)[0] == 200
    # No file may grow past the journal's present size, which leaves room for the server's log.
    full = (server.folder / "data" / "db.sqlite3-wal").stat().st_size
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (full, resource.RLIM_INFINITY))

    status, answer = tablet.record(match, 3, submission="again")
    assert (status, answer["code"], "not saved" in answer["detail"]) == (503, "disk_full", True)
    assert server.api("POST", "/matches", {"sides": [["A"], ["B"]]}, 503)["code"] == "disk_full"
    for visitor in (tablet, Visitor(server)):  # these two write only to their sessions
        status, page, _headers = visitor.get(f"/go/score/{key}/")
        assert (status, b"disk is full" in page) == (503, True)
    assert sites.rounds_in(server, match) == 2

    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY,) * 2)
    assert tablet.record(match, 3, submission="again")[0] == 200
    assert sites.rounds_in(server, match) == 3
    assert ("disk_full at" in server.log, key in server.log) == (True, False)


def rounds_played(path, match):
    with closing(sqlite3.connect(path)) as file:
        query = "SELECT rounds_played FROM splinkscore_match WHERE public_id = ?"
        return file.execute(query, [match]).fetchone()[0]


def another_database(path):
    with closing(sqlite3.connect(other := path.with_name("other"))) as connection:
        connection.execute("CREATE TABLE big AS SELECT zeroblob(3000000)")
    return other


LOSSES = {
    "deleted": lambda path: path.unlink(),
    "folder deleted": lambda path: shutil.rmtree(path.parent),
    "journal deleted": lambda path: path.with_name("db.sqlite3-wal").unlink(),
    "replaced": lambda path: another_database(path).replace(path),
    "overwritten": lambda path: shutil.copyfile(another_database(path), path),
    "emptied": lambda path: path.write_bytes(b""),
}


@pytest.mark.parametrize("loss", LOSSES)
def test_a_lost_file_is_never_written_to(source, tablet, loss):
    server, match = tablet.server, source.casual
    assert tablet.record(match, 2)[0] == 200
    LOSSES[loss](server.folder / "data" / "db.sqlite3")

    status, answer = tablet.record(match, 3)
    assert (status, answer["code"]) == (503, "database_lost")
    assert server.api("GET", f"/matches/{match}", expect=503)["code"] == "database_lost"
    status, page, _headers = tablet.get("/")
    assert (status, b"cannot reach its database" in page) == (503, True)
    assert server.request("GET", "/healthz")[0] == 503
    with pytest.raises(InvalidStatus), tablet.watch(f"/ws/matches/{match}/"):
        pass
    assert "Traceback" not in server.log
    if loss not in ("overwritten", "emptied"):
        (rescued,) = server.folder.glob("data/backups/rescued-*.sqlite3")
        assert rounds_played(rescued, match) == 2


def test_a_server_that_is_asked_to_stop_leaves_everything_in_the_one_file(source, tablet):
    assert tablet.record(source.casual, 2)[0] == 200
    tablet.server.process.terminate()
    assert tablet.server.process.wait(60) == 0
    folder = tablet.server.folder
    assert rounds_played(shutil.copy(folder / "data" / "db.sqlite3", folder), source.casual) == 2


def test_a_file_that_goes_during_a_transaction_fails_its_commit(source, tmp_path):
    shutil.copytree(source.server.folder / "data", tmp_path / "data")
    code = """
from django.db import transaction
from splinkscore.storage.upkeep import database_upkeep
from django.conf import settings
with database_upkeep(), transaction.atomic():
    User.objects.create(username="late")
    (settings.DATA_DIR / "db.sqlite3").unlink()
"""
    done = Server(tmp_path).run("shell", "--command", code, check=False)
    assert (done.returncode, "was deleted" in done.stderr) == (1, True)


def test_a_write_on_its_own_never_reaches_a_file_that_was_overwritten(source, tmp_path):
    shutil.copytree(source.server.folder / "data", tmp_path / "data")
    code = """
from splinkscore.storage.upkeep import database_upkeep
from django.conf import settings
with database_upkeep():
    User.objects.update(first_name="early")
    journal = settings.DATA_DIR / "db.sqlite3-wal"
    before = journal.read_bytes()
    (settings.DATA_DIR / "db.sqlite3").write_bytes(b"")
    try:
        Match.objects.update(version=99)
    finally:
        print(journal.read_bytes() == before)
"""
    done = Server(tmp_path).run("shell", "--verbosity", 0, "--command", code, check=False)
    assert (done.stdout, "was overwritten" in done.stderr) == ("True\n", True)


def test_a_database_that_another_program_holds_is_reported_as_busy(tmp_path, rf):
    holder, waiter = (sqlite3.connect(tmp_path / "held", timeout=0) for _connection in range(2))
    with closing(holder), closing(waiter):
        holder.execute("BEGIN IMMEDIATE")
        errors = DatabaseErrorWrapper(SimpleNamespace(Database=sqlite3))
        with pytest.raises(DatabaseError) as raised, errors:
            waiter.execute("BEGIN IMMEDIATE")
    answer = unavailable(rf.post("/api/matches"), raised.value)
    assert (answer.status_code, json.loads(answer.content)["code"]) == (503, "database_busy")


def test_a_damaged_database_stops_start_up_with_the_cause(tmp_path):
    (tmp_path / "data").mkdir()
    (tmp_path / "data" / "db.sqlite3").write_text(json.dumps(list(range(999))))
    done = Server(tmp_path).run("serve", check=False)
    assert ("file is not a database" in done.stderr, "Traceback" in done.stderr) == (True, False)


@pytest.mark.django_db
def test_a_mistake_in_a_query_is_not_an_outage():
    with pytest.raises(DatabaseError, match="nothing") as caught, connection.cursor() as cursor:
        cursor.execute("SELECT nothing_at_all FROM splinkscore_match")
    assert outage_behind(caught.value) is None
