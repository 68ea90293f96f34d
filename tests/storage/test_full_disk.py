"""A server on a disk with no room. A limit on the size of its files stands in for that."""

import gzip
import json
import resource
import shutil
import sqlite3
from contextlib import closing, contextmanager
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

import pytest

from tests.server import Server, eventually
from tests.visitor import Visitor, read_until

UNLIMITED = resource.RLIM_INFINITY
# Too small for SQLite's index of its journal, and large enough for the server's log.
FULL = (30_000, UNLIMITED)
# These exist to store something: that this device has a right, or stands on a table.
ADMITTING = {"go-score", "go-keep", "go-keep-table", "go-seat", "go-table"}
ADMITTING |= {"go-club", "go-own", "go-signed-up"}
FURNISH = """
import json
from django.conf import settings
settings.PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
from splinkscore.services.accounts import issue_token
from tests.web.roles import ROUTES, Site
Invitation.objects.all().delete()
site = Site()
Checkpoint.objects.update(version=0)
print(json.dumps({
    "pages": [
        (route.name, route.address(site), role)
        for route in ROUTES if "get" in route.methods
        for role in {*sorted(route.who)[:1], *route.who & {"spectator", "organiser"}}
    ],
    "cookies": {role: browser.cookies.output(header="") for role, browser in site.browsers.items()},
    "token": issue_token(site.users["organiser"].username),
    **{name: getattr(site, name) for name in ("room", "match", "season", "player")},
}))
"""


@contextmanager
def no_room_for_new_processes():
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, FULL)
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


@contextmanager
def started_with_no_room(server):
    with no_room_for_new_processes():
        server.launch()
    try:
        eventually(lambda: "Ctrl+C" in server.log or server.process.poll() is not None)
        assert "Ctrl+C" in server.log
        server.port = int(server.log.partition("http://localhost:")[2].partition("/")[0])
        yield
    finally:
        server.kill()


def limit(server, size):
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, size)


def health(server):
    return server.request("GET", "/healthz")[:2]


@pytest.fixture
def server(source, tmp_path):
    """Not started yet, on the data of a server that was killed."""
    shutil.copytree(source.server.folder / "data", tmp_path / "data")
    server = Server(tmp_path, ALLOWED_HOSTS="testserver")
    server.env["PYTHONDONTWRITEBYTECODE"] = "1"  # the limit would cut it short
    return server


def visitor(server, site, role):
    browser = Visitor(server)
    for cookie in site["cookies"][role].splitlines():
        browser.cookies.load(cookie)
    return browser


def assert_everything_can_be_read(server, site):
    assert health(server) == (503, b"cannot write: the disk is full\n")
    failed = {
        name: status
        for name, address, role in site["pages"]
        if (status := visitor(server, site, role).get(address)[0]) >= 500
    }
    assert failed == dict.fromkeys({"health", *ADMITTING}, 503)
    for path in ("/players", f"/players/{site['player']}", f"/seasons/{site['season']}"):
        server.api("GET", path)
    with Visitor(server).watch(f"/ws/matches/{site['match']}/") as live:
        assert read_until(live, "update")["parts"]

    boss = visitor(server, site, "administrator")
    boss.get("/admin/")
    status, file, _headers = boss.post("/admin/splinkscore/user/backup/")
    assert status == 200
    assert site["match"].encode() in ZipFile(BytesIO(file)).read("tables/splinkscore_match.jsonl")
    assert server.api("POST", "/matches", {"sides": [["A"], ["B"]]}, 503)["code"] == "disk_full"


@pytest.mark.slow
def test_a_site_on_a_full_disk_starts_is_read_and_recovers(server):
    site = json.loads(server.python(FURNISH))
    server.token = site["token"]
    with started_with_no_room(server):
        assert "The disk is full" in server.log
        assert_everything_can_be_read(server, site)
        with Visitor(server).watch(f"/ws/rooms/{site['room']}/") as room:
            assert read_until(room, "Host")
            limit(server, (UNLIMITED, UNLIMITED))
            eventually(lambda: "can be written again" in server.log)
        assert health(server) == (200, b"ok\n")
        match, host = server.new_match(), Visitor(server)
        host.get("/play/")
        own_room = host.post("/play/", how="friends", name="Al", game="splink")[2]["Location"]

        limit(server, FULL)  # and now it fills up under a running server
        assert_everything_can_be_read(server, site)
        with host.watch(f"/ws{own_room}") as room:  # a player's arrival is a write
            assert read_until(room, '"you"')["seats"] == [0]
        limit(server, (UNLIMITED, UNLIMITED))
        assert server.record(match, 1, (2, 0), (2, 0), (3, 3), (3, 3))["rounds"]
        assert "Traceback" not in server.log


def test_a_backup_from_a_full_disk_has_what_a_killed_server_left_in_the_journal(source, server):
    assert source.casual.encode() not in (server.folder / "data" / "db.sqlite3").read_bytes()
    with no_room_for_new_processes():
        server.run("backup", "copy")
    with ZipFile(server.folder / "copy") as backup:
        assert source.casual.encode() in backup.read("tables/splinkscore_match.jsonl")


def test_the_first_organisers_link_is_printed_once_there_is_room(server):
    with started_with_no_room(server):
        assert "/go/invite/" not in server.log
        limit(server, (UNLIMITED, UNLIMITED))
        eventually(lambda: "/go/invite/" in server.log)
        assert server.request("GET", server.invitation)[0] == 200


def test_an_older_sites_data_is_backed_up_with_no_room_to_migrate_it(tmp_path):
    released = Path(__file__).parents[1] / "fixtures" / "v0.1.0" / "db.sqlite3.gz"
    (tmp_path / "data").mkdir()
    (path := tmp_path / "data" / "db.sqlite3").write_bytes(gzip.decompress(released.read_bytes()))
    with closing(sqlite3.connect(path)) as database:
        database.execute("PRAGMA journal_mode=WAL")  # as its server left it
    server = Server(tmp_path, SECRET_KEY="k" * 50)
    server.env["PYTHONDONTWRITEBYTECODE"] = "1"
    with no_room_for_new_processes():
        server.run("backup", "copy")
        assert "disk is full" in server.run("token", "api", check=False).stderr
    with ZipFile(tmp_path / "copy") as backup:
        assert backup.read("tables/splinkscore_match.jsonl")
