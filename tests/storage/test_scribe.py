"""The second process that stores a busy server's moves."""

import asyncio
import sqlite3
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from types import SimpleNamespace

import psutil
import pytest

from splinkscore import environment
from splinkscore.storage.sqlite3 import file_check, scribe, scribe_process, turns
from tests.server import eventually

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no scribe.")
TABLES = """PRAGMA journal_mode=WAL; CREATE TABLE room(id PRIMARY KEY);
    INSERT INTO room VALUES ('é'); CREATE TABLE move(room REFERENCES room, synchronous, full)"""
INSERT = """INSERT INTO move
    SELECT %s, synchronous, fullfsync FROM pragma_synchronous, pragma_fullfsync"""
ROOM = "é".encode()


@pytest.fixture
def database(tmp_path, monkeypatch):
    """A connection to a file that is watched, as a server's is."""
    monkeypatch.delenv("SPLINKSCORE_DATABASE_URL", raising=False)
    (folder := tmp_path / "50% of a?name").mkdir()
    config = environment.database(folder)
    monkeypatch.setattr(scribe, "settings", SimpleNamespace(DATABASES={"default": config}))
    monkeypatch.setattr(file_check, "_checks", [])
    with closing(sqlite3.connect(config["NAME"], isolation_level=None)) as connection:
        connection.executescript(TABLES)
        with closing(file_check.watch(config["NAME"], tmp_path / "rescued")):
            yield connection


def with_scribe(test):
    async def run():
        async with asyncio.timeout(60):
            started = scribe.Scribe(INSERT)
            while not started.wants(scribe.BUSY):
                await asyncio.sleep(0.01)
            await test(started)

    asyncio.run(run())
    assert processes() == []
    assert turns.take_if_free()
    turns.end()


def processes():
    return [p for p in psutil.Process().children() if scribe_process.__name__ in p.cmdline()]


def store(started, line=ROOM):
    done = asyncio.Future()
    assert started.offer(line, done.set_result)
    return done


def moves(database):
    return database.execute("SELECT * FROM move").fetchall()


def test_it_starts_only_when_moves_come_fast(database, monkeypatch):
    async def moves_each_second(*counts):
        new = scribe.Scribe(INSERT)
        for count in counts:
            new._since -= 1
            new.wants(count // 2)
            new.wants(count // 2)
        return new.task is not None

    assert not asyncio.run(moves_each_second(700, 700, 700))
    assert asyncio.run(moves_each_second(10, 800))
    monkeypatch.setattr(file_check, "_checks", [])
    assert not asyncio.run(moves_each_second(800))


def test_it_commits_as_fully_as_the_server_and_keeps_to_foreign_keys(database):
    async def test(started):
        assert await store(started, b"a deleted room") is None
        assert await store(started) == []
        assert moves(database) == [("é", 2, 1)]

    with_scribe(test)


def test_it_leaves_a_write_to_the_server_while_another_has_the_lock(database):
    async def test(started):
        database.execute("BEGIN IMMEDIATE")
        assert await store(started) is None
        database.execute("COMMIT")
        assert turns.take()
        assert not started.offer(ROOM, print)
        turns.end()
        assert moves(database) == []

    with_scribe(test)


def test_a_transaction_is_stored_whole_or_not_at_all_with_real_ids(database):
    new_room = ("INSERT INTO room VALUES (%s)", [2], [])
    its_move = ("INSERT INTO move VALUES (%s, %s, 0)", [-1, -1], [0])
    no_such_row = ("UPDATE room SET id = id WHERE id = 'gone'", [], [])

    async def test(started):
        assert await asyncio.to_thread(started.commit, [new_room, its_move, no_such_row]) is None
        assert await asyncio.to_thread(started.commit, [new_room, its_move]) == [2, 1]
        assert moves(database) == [(2, -1, 0)]
        assert turns.take()
        assert await asyncio.to_thread(started.commit, [its_move]) is None
        turns.end()

    with_scribe(test)


def test_lines_queue_behind_each_other_until_a_thread_wants_to_write(database):
    async def test(started):
        (process,) = processes()
        process.suspend()
        writing = [store(started), store(started, b"a deleted room"), store(started)]
        waiter = asyncio.create_task(asyncio.to_thread(turns.take))
        await asyncio.to_thread(eventually, turns.is_wanted)
        assert not started.offer(ROOM, print)
        process.resume()
        assert await asyncio.gather(*writing, waiter) == [[], None, [], True]
        turns.end()

    with_scribe(test)


def test_a_turn_is_not_free_while_a_thread_waits_for_it():
    with ThreadPoolExecutor(1) as pool:
        assert turns.take()
        waiter = pool.submit(turns.take)
        eventually(turns.is_wanted)
        turns.end()
        assert not turns.take_if_free()
        assert waiter.result()
        turns.end()


def test_a_write_to_a_file_that_has_gone_does_not_count(database, tmp_path):
    async def test(started):
        writing = store(started)
        scribe.settings.DATABASES["default"]["NAME"].unlink()
        assert await writing is None
        assert not started.offer(ROOM, print)

    with_scribe(test)
    assert (tmp_path / "rescued").exists()


def test_if_it_dies_the_write_in_hand_goes_back_to_the_server(database, caplog):
    async def test(started):
        (process,) = processes()
        process.suspend()
        writing = [store(started), store(started)]
        process.kill()
        assert await asyncio.gather(*writing) == [None, None]
        assert not started.wants(scribe.BUSY)

    with_scribe(test)
    assert "has stopped" in caplog.text


def test_a_server_that_stops_in_mid_write_is_not_held_up(database):
    async def test(started):
        processes()[0].suspend()
        store(started)

    with_scribe(test)
