import asyncio
import sqlite3
import sys
from contextlib import asynccontextmanager, closing, suppress

import psutil
import pytest
import websockets

from tests.players import Browser, seat_two
from tests.rooms.direct import round_trip
from tests.server import COMMAND, Server, eventually

ENOUGH = 40
ALWAYS_BUSY = (
    sys.executable,
    "-c",
    "from splinkscore.management.carrier import handover; handover.BUSY = 0;"
    "from splinkscore.storage.sqlite3 import scribe; scribe.BUSY = 0;"
    "from splinkscore import cli; cli.main()",
)
ONLY_BY_PLAN = (
    "import django, os; os.environ['DJANGO_SETTINGS_MODULE'] = 'splinkscore.settings';"
    "django.setup(); from splinkscore.services.rooms import rounds;"
    "rounds.lock_match = rounds.lock_loaded_match = None;"
)
CARRYING, STORING = "now carries their sockets", "now stores their moves"
passes_sockets = pytest.mark.skipif(
    sys.platform == "win32", reason="Windows has no carrier or scribe."
)


async def play_until_cut_off(player, server):
    with suppress(websockets.ConnectionClosed):
        while True:
            assert player.lobby["phase"] == "playing"
            # Nobody goes out, or the round could end before the kill.
            last_card = player.view["seats"][player.you["seats"][0]]["left"] == 1
            key = await player.start_move({"type": "flip"} if last_card else player.good_move())
            if len(player.accepted) >= ENOUGH:
                server.kill()
            await player.answer(key)
            await asyncio.sleep(0.07)


async def play_kill_and_return(server):
    ana, bo = Browser(server), Browser(server)
    room = ana.open_room(how="friends", name="Ana")
    async with ana.enter(room) as host, bo.enter(room) as guest:
        await seat_two(host, guest, special_cards=False)
        await asyncio.gather(*(play_until_cut_off(player, server) for player in (host, guest)))
    last = max((host.update, guest.update), key=lambda update: update["seq"])

    stored, acknowledged = stored_moves(server), {*host.accepted, *guest.accepted}
    assert len(acknowledged) >= ENOUGH
    assert acknowledged <= stored.keys()
    assert {CARRYING in server.log, STORING in server.log} == {server.command == ALWAYS_BUSY}

    server.start()
    async with ana.enter(room) as host, bo.enter(room) as guest:
        assert (host.you["seats"], guest.you["seats"]) == ([0], [1])
        # A move in flight at the kill may have been stored too; every other hand is as it was.
        moved_since = {int(key[0]) for key, seq in stored.items() if seq > last["seq"]}
        for seat in {0, 1} - moved_since:
            assert guest.view["seats"][seat] == last["view"]["seats"][seat]
        await guest.go()
        resent = next(key for key in acknowledged if key.startswith("1:"))
        assert (await guest.move({"type": "flip"}, id=resent[2:]))["code"] == "duplicate"
        assert await guest.move({"type": "flip"}) is None


@pytest.mark.slow
@pytest.mark.parametrize(
    "command", [COMMAND, pytest.param(ALWAYS_BUSY, marks=passes_sockets)], ids=["alone", "busy"]
)
def test_a_server_killed_mid_round_has_every_acknowledged_move(tmp_path, command):
    server = Server(tmp_path)
    server.command = command
    with server:
        asyncio.run(play_kill_and_return(server))


async def stop_while_carrying(server, how):
    """Gives the carrier and the scribe, and the code that a carried socket closed with."""
    ana = Browser(server)
    async with ana.enter(ana.open_room(how="friends", name="Ana")) as host, asyncio.timeout(60):
        while not (CARRYING in server.log and STORING in server.log):
            await round_trip(host)
            await asyncio.sleep(0.1)
        await round_trip(host)
        carrier, scribe = helper(server, "carrier"), helper(server, "scribe")
        eventually(carrier.net_connections)
        getattr(server.process, how)()
        await host.socket.wait_closed()
        return (carrier, scribe), host.socket.close_code


@passes_sockets
@pytest.mark.parametrize(("how", "code"), [("terminate", 1012), ("kill", 1006)])
def test_the_carrier_and_the_scribe_end_with_their_server(tmp_path, how, code):
    server = Server(tmp_path)
    server.command = ALWAYS_BUSY
    with server:
        helpers, closed_with = asyncio.run(stop_while_carrying(server, how))
        server.process.wait(60)
        eventually(lambda: all(map(has_ended, helpers)))
    assert closed_with == code
    assert "Traceback" not in server.log
    assert "WARNING" not in server.log


@asynccontextmanager
async def playing_with_a_scribe(server):
    ana, bo = Browser(server), Browser(server)
    room = ana.open_room(how="friends", name="Ana")
    async with ana.enter(room) as host, bo.enter(room) as guest:
        await seat_two(host, guest, special_cards=False)
        eventually(lambda: STORING in server.log)
        yield host, guest


async def play_while_the_scribe_dies(server):
    async with playing_with_a_scribe(server) as (host, guest):
        (scribe := helper(server, "scribe")).suspend()
        key = await host.start_move({"type": "flip"})
        await round_trip(host)
        await asyncio.sleep(0.2)
        await round_trip(host)
        assert key not in host.accepted
        scribe.kill()
        assert await host.answer(key) is None
        assert await guest.move({"type": "flip"}) is None
        return set(guest.accepted)


@passes_sockets
def test_no_move_is_lost_or_accepted_early_when_the_scribe_dies(tmp_path):
    server = Server(tmp_path)
    server.command = ALWAYS_BUSY
    with server:
        accepted = asyncio.run(play_while_the_scribe_dies(server))
    assert (len(accepted), stored_moves(server).keys()) == (2, accepted)


async def end_a_round(server):
    async with playing_with_a_scribe(server) as (host, guest):
        for player in (host, guest):
            assert await player.move({"type": "vote", "for": "end"}) is None
        await host.reach("scored")
        server.kill()
        return host.lobby["totals"]


@passes_sockets
def test_a_round_that_the_scribe_stored_survives_a_kill(tmp_path):
    server = Server(tmp_path)
    server.command = (*ALWAYS_BUSY[:2], ONLY_BY_PLAN + ALWAYS_BUSY[2])
    with server:
        totals = asyncio.run(end_a_round(server))
    with closing(sqlite3.connect(server.folder / "data" / "db.sqlite3")) as database:
        kept = [total for (total,) in database.execute("SELECT total FROM splinkscore_side")]
    assert kept == totals != [0, 0]


def stored_moves(server):
    with closing(sqlite3.connect(server.folder / "data" / "db.sqlite3")) as database:
        return dict(database.execute("SELECT key, seq FROM splinkscore_move WHERE key != ''"))


def helper(server, name):
    children = psutil.Process(server.process.pid).children()
    return next(child for child in children if name in child.cmdline()[3])


def has_ended(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() == psutil.STATUS_ZOMBIE
    return True
