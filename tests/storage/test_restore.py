import json
import shutil
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

import pytest
from django.core.management import CommandError, call_command

import splinkscore
from tests.server import Server
from tests.storage import sites
from tests.visitor import Visitor

LATER_MIGRATION = """
from django.db import migrations, models

def shout(apps, editor):
    apps.get_model("splinkscore", "Tournament").objects.update(name=models.functions.Upper("name"))

class Migration(migrations.Migration):
    dependencies = [("splinkscore", "{last}")]
    operations = [
        migrations.AddField("tournament", "motto", models.TextField(null=True)),
        migrations.RunPython(shout),
    ]
"""


@pytest.fixture
def later_version(tmp_path):
    """Makes servers that run a copy of the code with one more migration."""
    package = Path(splinkscore.__file__).parent
    copy = shutil.copytree(package, tmp_path / "code" / "splinkscore")
    shutil.copytree(package.parent / "templates", copy / "templates")
    last = max(path.stem for path in copy.glob("migrations/0*.py"))
    (copy / "migrations" / "9999_later.py").write_text(LATER_MIGRATION.format(last=last))

    def make(folder, **settings):
        server = Server(folder, **settings)
        server.env["PYTHONPATH"] = str(copy.parent)
        return server

    return make


@pytest.mark.slow
def test_a_restored_site_is_the_same_and_its_tablets_stay_signed_in(source, tmp_path):
    server = Server(tmp_path)
    with server:
        pass  # a site that was only started counts as empty
    server.run("restore", source.backup)
    server.token = source.server.token
    rows = sites.every_row(server)
    assert rows == sites.every_row(source.server)

    refused = server.run("restore", source.backup, check=False)
    assert (refused.returncode, "already holds data" in refused.stderr) == (1, True)
    assert sites.every_row(server) == rows

    with server:
        assert sites.read(server, source.answers) == source.answers
        tablet = Visitor(server)
        tablet.cookies = source.cookies
        assert tablet.record(source.casual, 2)[0] == 200


@pytest.mark.slow
def test_a_later_version_restores_through_its_migrations(source, tmp_path, later_version):
    later = later_version(tmp_path / "later")
    later.run("migrate")
    later.run("restore", source.backup)
    assert later.python("print(Tournament.objects.get().name)") == "CUP"

    later.run("backup", tmp_path / "newer")
    for done in (
        Server(tmp_path / "older").run("restore", tmp_path / "newer", check=False),
        Server(tmp_path / "later").run("serve", check=False),
    ):
        assert (done.returncode, "newer splinkscore" in done.stderr) == (1, True)


@pytest.mark.slow
def test_servers_that_start_together_back_up_and_migrate_once(source, tmp_path, later_version):
    data = shutil.copytree(source.server.folder / "data", tmp_path / "data")
    servers = [later_version(tmp_path / str(n), DATA_DIR=data) for n in range(3)]
    try:
        for server in servers:
            server.launch()
        for server in servers:
            server.wait_until_ready()
    finally:
        for server in servers:
            server.kill()
    assert sum(server.log.count("Backed up") for server in servers) == 1
    assert servers[0].python("print(Tournament.objects.get().name)") == "CUP"
    before = Server(tmp_path / "before")
    before.run("restore", *data.glob("backups/before-migration-*"))
    assert before.python("print(Tournament.objects.get().name)") == "Cup"


@pytest.mark.slow
def test_nothing_is_migrated_without_a_backup(source, tmp_path, later_version):
    shutil.copytree(source.server.folder / "data", tmp_path / "data")
    done = later_version(tmp_path, BACKUP_DIR=source.backup / "x").run("migrate", check=False)
    assert (done.returncode, "was not migrated" in done.stderr) == (1, True)
    assert Server(tmp_path).python("print(Tournament.objects.get().name)") == "Cup"


def rezipped(data, name, change):
    copy = BytesIO()
    with ZipFile(BytesIO(data)) as old, ZipFile(copy, "w") as new:
        for member in old.namelist():
            content = change(old.read(member)) if member == name else old.read(member)
            if content is not None:
                new.writestr(member, content)
    return copy.getvalue()


def flipped(data):
    with ZipFile(BytesIO(data)) as archive:
        entry = archive.getinfo(SCORES)
    at = entry.header_offset + 50 + len(SCORES) + entry.compress_size // 2
    return data[:at] + bytes([data[at] ^ 1]) + data[at + 1 :]


def in_manifest(**changes):
    return lambda data: rezipped(
        data, "manifest.json", lambda text: json.dumps(json.loads(text) | changes)
    )


SCORES = "tables/splinkscore_score.jsonl"
DAMAGE = {
    "empty": (lambda data: b"", "is empty"),
    "cut short": (lambda data: data[:-200], "cut short"),
    "one bit": (flipped, "is damaged"),
    "sent as text": (lambda data: data.replace(b"\n", b"\r\n"), "is damaged"),
    "a roster": (lambda data: b"name,seed\n", "not a splinkscore backup"),
    "a database": (lambda data: b"SQLite format 3\0" + data, "as db.sqlite3"),
    "another zip": (lambda data: rezipped(data, "manifest.json", lambda _: None), "a zip file"),
    "a lost table": (lambda data: rezipped(data, SCORES, lambda _: None), "splinkscore_score"),
    "lost rows": (lambda data: rezipped(data, SCORES, lambda _: b""), "should have 12 rows"),
    "a later format": (in_manifest(format=2), "newer splinkscore"),
    "no tables": (in_manifest(tables={}), "not what its migrations make"),
    "no migrations": (in_manifest(migrations=[]), "is damaged"),
    "no key": (in_manifest(secret_key=""), "secret_key"),
}


@pytest.mark.parametrize(("damage", "cause"), DAMAGE.values(), ids=DAMAGE)
def test_a_damaged_file_is_refused_before_the_database_is_touched(source, tmp_path, damage, cause):
    (tmp_path / "copy").write_bytes(damage(source.backup.read_bytes()))
    with pytest.raises(CommandError, match=cause):
        call_command("restore", tmp_path / "copy")


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(CommandError, match="nowhere: No such file"):
        call_command("restore", tmp_path / "nowhere")


@pytest.mark.slow
def test_a_restore_that_fails_half_way_leaves_room_for_another(source, tmp_path):
    def orphan(text):
        return json.dumps([[999, *row[1:]] for row in json.loads(text)])

    broken = rezipped(source.backup.read_bytes(), "tables/splinkscore_stage.jsonl", orphan)
    (tmp_path / "broken").write_bytes(broken)
    server = Server(tmp_path, SECRET_KEY="another" * 8)
    assert "cannot be restored" in server.run("restore", "broken", check=False).stderr
    assert "signed out" in server.run("restore", source.backup).stderr
