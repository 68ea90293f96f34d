import json
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO
from itertools import count
from zipfile import ZipFile

import pytest
from django.core.management import CommandError, call_command
from django.db import connection
from django.test import Client
from django.urls import reverse

from splinkscore.models import Match
from splinkscore.storage import backup, backup_folder
from tests.factories import MatchFactory, UserFactory, record
from tests.server import Server, eventually
from tests.storage import sites
from tests.visitor import ROUND
from tests.web.roles import Site

with_database = pytest.mark.django_db(transaction=True)


def rows_by_table(file):
    with ZipFile(file) as archive:
        tables = json.loads(archive.read("manifest.json"))["tables"]
    return {name: table["rows"] for name, table in tables.items()}


@with_database
def test_a_backup_is_of_one_moment_and_keeps_no_writer_waiting():
    match = record(MatchFactory(options={"target": 500}), *ROUND)

    turns = count()

    def enter_a_round():
        record(match, *ROUND)
        connection.close()

    class Interrupted(BytesIO):
        def write(self, data):
            if b"tables/splinkscore_" in data and next(turns) < 60:
                pool.submit(enter_a_round).result()
            return super().write(data)

    with ThreadPoolExecutor(1) as pool:
        backup.write(file := Interrupted())
    rows = rows_by_table(file)
    assert Match.objects.get().rounds_played > 10
    assert [rows[f"splinkscore_{name}"] for name in ("round", "revision", "score")] == [1, 1, 4]
    assert set(rows) == set(connection.introspection.table_names()) - {"django_migrations"}


@with_database
def test_a_backup_replaces_a_file_only_when_told_to(tmp_path):
    MatchFactory()
    (path := tmp_path / "copy").write_text("precious")
    for target, cause in ((path, "exists"), (tmp_path, "folder"), (path / "in", "Cannot write")):
        with pytest.raises(CommandError, match=cause):
            call_command("backup", target)
    assert path.read_text() == "precious"
    call_command("backup", path, "--replace")
    assert (rows_by_table(path)["splinkscore_match"], list(tmp_path.iterdir())) == (1, [path])


@with_database
def test_the_folder_keeps_the_latest_and_one_a_day(tmp_path, settings):
    settings.BACKUP_DIR = tmp_path
    names = [f"2020-01-{day:02}T{hour:02}0000Z" for day in range(1, 31) for hour in range(20)]
    for name in names:
        (tmp_path / f"rolling-{name}.splinkscore").touch()
    (own := tmp_path / "rolling-my-own.splinkscore").touch()
    newest = backup_folder.add(backup_folder.ROLLING)
    kept = sorted({*names[19::20][-13:], *names[-11:]})
    assert backup_folder.existing(backup_folder.ROLLING) == [
        *(tmp_path / f"rolling-{name}.splinkscore" for name in kept),
        newest,
    ]
    assert own.exists()


@with_database
def test_only_the_administrator_downloads_a_backup():
    site, address = Site(), reverse("admin:backup")
    site.browsers["staff"] = Client()
    site.browsers["staff"].force_login(UserFactory(is_staff=True))
    answers = {role: browser.post(address) for role, browser in site.browsers.items()}
    download = answers.pop("administrator")
    assert rows_by_table(BytesIO(download.content))["splinkscore_tournament"] >= 2
    assert download["Content-Disposition"].startswith("attachment")
    assert "no-store" in download["Cache-Control"]
    assert answers.pop("staff").status_code == 403
    assert all("/admin/login/" in answer["Location"] for answer in answers.values())
    offered = {r for r, browser in site.browsers.items() if address in browser.get("/admin/").text}
    assert offered == {"administrator"}


@pytest.mark.slow
def test_one_of_two_servers_makes_the_rolling_backups_and_the_other_takes_over(tmp_path):
    shared = {"DATA_DIR": tmp_path / "data", "BACKUP_MINUTES": 0.002}
    with Server(tmp_path / "1", **shared) as one, Server(tmp_path / "2", **shared) as two:
        assert "Backed up" not in one.log + two.log
        match = one.new_match()
        two.token = one.token

        def rounds_backed_up():
            newest = max(tmp_path.glob("data/backups/rolling-*"), default=None)
            return newest and rows_by_table(newest)["splinkscore_round"]

        two.record(match, 1, *ROUND)
        eventually(lambda: rounds_backed_up() == 1)
        eventually(lambda: "Backed up" in one.log + two.log)
        worker, waiter = (one, two) if "Backed up" in one.log else (two, one)
        assert "Backed up" not in waiter.log
        worker.kill()
        waiter.record(match, 2, *ROUND)
        eventually(lambda: rounds_backed_up() == 2)
        assert sites.rounds_in(waiter, match) == 2
