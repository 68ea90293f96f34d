import asyncio
import sqlite3
from contextlib import closing, suppress

import pytest
import websockets

from tests.players import Browser, seat_two
from tests.server import Server

ENOUGH = 40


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
def test_a_server_killed_mid_round_has_every_acknowledged_move(tmp_path):
    with Server(tmp_path) as server:
        asyncio.run(play_kill_and_return(server))
