"""The second process that carries a busy server's sockets."""

import asyncio
import os
import socket
import struct
import sys
import time
from contextlib import asynccontextmanager
from unittest.mock import Mock

import psutil
import pytest
import websockets

from splinkscore.management.carrier import handover, process
from tests.players import PATIENCE
from tests.rooms.direct import is_carried, ping, round_trip, watching

LARGEST_READ = 256 * 1024


def carriers():
    return [child for child in psutil.Process().children() if process.__name__ in child.cmdline()]


class Listener(asyncio.Protocol):
    def __init__(self):
        self.heard, self.lost = bytearray(), asyncio.Event()

    def data_received(self, data):
        self.heard += data

    def connection_lost(self, error):
        self.lost.set()


@asynccontextmanager
async def plain_socket():
    """A client's socket, with the server's transport and protocol for it."""
    with socket.create_server(("127.0.0.1", 0)) as door:
        client, (accepted, _address) = socket.create_connection(door.getsockname()), door.accept()
    with client:
        client.setblocking(False)
        own, listener = await asyncio.get_running_loop().connect_accepted_socket(Listener, accepted)
        yield client, own, listener
    await asyncio.wait_for(listener.lost.wait(), PATIENCE)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot pass sockets this way.")
async def test_it_is_started_only_once_the_event_loop_is_busy(venue, monkeypatch):
    monkeypatch.setattr(handover, "thread_time", used := Mock(return_value=0))
    monkeypatch.setattr(handover, "monotonic", clock := Mock(return_value=0))
    monkeypatch.setattr(handover, "carrier", carrier := handover.Carrier())
    async with watching(await venue.open()) as (player, _server_end):
        # Half a core; then all of one, but only for a moment; then for a whole second.
        for now, spent, starts in ((100, 50, False), (100.1, 50.1, False), (101, 51, True)):
            clock.return_value, used.return_value = now, spent
            await round_trip(player)
            assert bool(carrier.task) == starts


async def test_everyone_hears_a_move_once_whoever_has_their_socket(venue, busy):
    host, _guest = await venue.duel(special_cards=False)
    async with (
        watching(host, carried=True) as (one, _),
        watching(host, carried=True) as (two, _),
        watching(host) as (three, kept),
    ):
        keys = [await host.start_move({"type": "flip"}) for _move in range(20)]
        for player in (one, two, three):
            await player.answer(keys[-1])
            assert player.accepted == keys
        assert not is_carried(kept)
        assert len(carriers()) == 1


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux has batch processes.")
async def test_it_gives_way_to_the_server(venue, busy):
    usual = os.sched_getscheduler(0)
    async with watching(await venue.open(), carried=True):
        assert os.sched_getscheduler(carriers()[0].pid) == os.SCHED_BATCH
        assert os.sched_getscheduler(0) == usual


async def test_if_it_is_killed_its_sockets_close_and_the_server_goes_on_alone(venue, busy, caplog):
    host = await venue.open()
    async with watching(host, carried=True) as (player, _server_end):
        carriers()[0].kill()
        with pytest.raises(websockets.ConnectionClosed):
            await player.hear()
    assert "carried rooms' sockets has stopped" in caplog.text
    async with watching(host) as (player, server_end):
        await round_trip(player)
        await round_trip(player)
        assert not is_carried(server_end)
    assert not carriers()


async def test_if_it_cannot_start_no_socket_is_disturbed(venue, busy, monkeypatch, caplog):
    monkeypatch.setattr(sys, "executable", "/no/such/python")
    async with watching(await venue.open()) as (player, server_end):
        await round_trip(player)
        await handover.carrier.task
        await round_trip(player)
        assert not is_carried(server_end)
    assert "cannot carry rooms' sockets" in caplog.text


async def test_a_fault_in_one_socket_closes_only_that_one(venue, busy):
    host = await venue.open()
    async with (
        watching(host, carried=True) as (one, server_end),
        watching(host, carried=True) as (two, _),
    ):
        server_end.on_text = Mock(side_effect=ValueError)
        await one.socket.send(ping("1"))
        with pytest.raises(websockets.ConnectionClosed):
            await one.hear()
        await round_trip(two)


async def test_a_socket_that_is_reset_on_its_way_over_is_just_lost(venue, busy):
    async with watching(await venue.open(), carried=True) as (player, _server_end):
        async with plain_socket() as (client, own, _listener):
            client.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
            client.close()
            handover.carrier.offer(own).write(b"too late")
        await round_trip(player)


async def test_a_socket_with_bytes_still_to_send_is_kept_so_that_none_overtake(venue, busy):
    async with (
        watching(await venue.open(), carried=True),
        plain_socket() as (_client, own, _listener),
    ):
        own.write(bytes(20_000_000))
        assert handover.carrier.offer(own) is own


async def test_a_flood_is_left_waiting_in_its_own_socket(venue, busy):
    async with (
        watching(await venue.open(), carried=True) as (player, _server_end),
        plain_socket() as (client, own, listener),
    ):
        carried, began = handover.carrier.offer(own), time.monotonic()
        flood = asyncio.get_running_loop().sock_sendall(client, bytes(50_000_000))
        with pytest.raises(TimeoutError):
            await asyncio.wait_for(flood, 0.5)
        await round_trip(player)
        # The limit is checked after each read, and the last two may both have been full ones.
        allowed = process.BYTES_A_SECOND * (time.monotonic() - began) + 2 * LARGEST_READ
        assert 0 < len(listener.heard) <= allowed
        carried.close()
