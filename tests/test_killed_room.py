import asyncio
import sqlite3
import sys
from contextlib import closing, suppress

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
    "from splinkscore import cli; cli.main()",
)
CARRYING = "now carries their sockets"
passes_sockets = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no carrier.")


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

    with closing(sqlite3.connect(server.folder / "data" / "db.sqlite3")) as database:
        stored = dict(database.execute("SELECT key, seq FROM splinkscore_move WHERE key != ''"))
    acknowledged = {*host.accepted, *guest.accepted}
    assert len(acknowledged) >= ENOUGH
    assert acknowledged <= stored.keys()
    assert (CARRYING in server.log) == (server.command == ALWAYS_BUSY)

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
    "command", [COMMAND, pytest.param(ALWAYS_BUSY, marks=passes_sockets)], ids=["alone", "carried"]
)
def test_a_server_killed_mid_round_has_every_acknowledged_move(tmp_path, command):
    server = Server(tmp_path)
    server.command = command
    with server:
        asyncio.run(play_kill_and_return(server))


async def stop_while_carrying(server, how):
    """Gives the carrier's process, and the code that its socket closed with."""
    ana = Browser(server)
    async with ana.enter(ana.open_room(how="friends", name="Ana")) as host, asyncio.timeout(60):
        while CARRYING not in server.log:
            await round_trip(host)
            await asyncio.sleep(0.1)
        await round_trip(host)
        (carrier,) = psutil.Process(server.process.pid).children()
        eventually(carrier.net_connections)
        getattr(server.process, how)()
        await host.socket.wait_closed()
        return carrier, host.socket.close_code


@passes_sockets
@pytest.mark.parametrize(("how", "code"), [("terminate", 1012), ("kill", 1006)])
def test_the_carrier_ends_with_its_server(tmp_path, how, code):
    server = Server(tmp_path)
    server.command = ALWAYS_BUSY
    with server:
        carrier, closed_with = asyncio.run(stop_while_carrying(server, how))
        server.process.wait(60)
        eventually(lambda: has_ended(carrier))
    assert closed_with == code
    assert "Traceback" not in server.log
    assert "WARNING" not in server.log


def has_ended(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() == psutil.STATUS_ZOMBIE
    return True
