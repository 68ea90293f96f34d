import json

from tests.cluster.services import PostgreSQL, free_port
from tests.fixtures.stored import VERSIONS, as_much_as, expected_of
from tests.server import Server, eventually
from tests.storage import sites
from tests.visitor import Visitor


def test_a_site_moves_from_sqlite_to_postgresql_and_back(tmp_path, database_url):
    with Server(tmp_path / "laptop") as laptop:
        paths = sites.fill(laptop)
        casual = paths[-1].rpartition("/")[2]
        tablet, answers = Visitor(laptop).open_pad(casual), sites.read(laptop, paths)
    laptop.run("backup", tmp_path / "there")

    large = tablet.server = Server(tmp_path / "large", DATABASE_URL=database_url)
    large.run("migrate")
    large.run("restore", tmp_path / "there")
    assert sites.every_row(large) == sites.every_row(laptop)
    assert "already holds data" in large.run("restore", tmp_path / "there", check=False).stderr
    with large:
        large.token = laptop.token
        assert sites.read(large, paths) == answers
        assert tablet.record(casual, 2)[0] == 200
        sites.fill(large)  # new rows must not be given the ids of restored ones
        large.run("backup", tmp_path / "back")

    again = Server(tmp_path / "again")
    again.run("restore", tmp_path / "back")
    assert sites.every_row(again) == sites.every_row(large)


def test_the_first_releases_data_goes_through_every_migration(tmp_path, database_url):
    server, expected = Server(tmp_path, DATABASE_URL=database_url), expected_of(VERSIONS[0])
    server.run("restore", VERSIONS[0] / "backup.splinkscore")
    server.token, answers = expected["token"], expected["answers"]
    with server:
        assert as_much_as(answers, sites.read(server, answers)) == answers


def test_a_crashed_database_gives_503_and_the_site_recovers_by_itself(tmp_path):
    with PostgreSQL() as postgresql, Server(tmp_path, DATABASE_URL=postgresql.url) as server:
        match = server.new_match()
        tablet = Visitor(server).open_pad(match)
        assert tablet.record(match, 1)[0] == 200
        postgresql.stop()
        try:
            status, answer = tablet.record(match, 2, submission="again")
        finally:
            postgresql.start()
        assert (status, answer["code"]) == (503, "database_lost"), json.dumps(answer)
        eventually(lambda: tablet.record(match, 2, submission="again")[0] == 200)
        assert sites.rounds_in(server, match) == 2


def test_an_unreachable_database_stops_start_up_with_the_cause(tmp_path):
    url = f"postgresql://someone:hunter2@127.0.0.1:{free_port()}/scores"
    done = Server(tmp_path, DATABASE_URL=url).run("serve", check=False)
    assert (done.returncode, "Connection refused" in done.stderr) == (1, True)
    assert ("hunter2" in done.stderr, "Traceback" in done.stderr) == (False, False)
