"""The shortcut that `serve` gives rooms' sockets, with and without the carrier."""

import asyncio
import socket
from unittest.mock import Mock

import pytest
import websockets

from splinkscore.rooms import members
from tests.rooms.direct import ping, watching
from tests.rooms.venue import actor_of


@pytest.fixture(params=[False, True], ids=["alone", "carried"])
def carried(request):
    if request.param:
        request.getfixturevalue("busy")
    return request.param


async def test_messages_keep_their_order_whichever_way_they_go(venue, carried):
    async with watching(await venue.open(), carried) as (player, server_end):
        assert server_end.on_text
        in_pieces = [ping("4")[:9], ping("4")[9:]]
        for message in (ping("1"), ping("2", text="Zoë"), ping("3"), in_pieces, b"x", ping("6")):
            await player.socket.send(message)
        answers = [await player.hear() for _message in range(6)]
        assert [answer["id"] for answer in answers] == ["1", "2", "3", "4", None, "6"]
        assert answers[4]["code"] == "malformed"


async def test_a_flood_is_cut_off(venue, carried, monkeypatch):
    async with watching(await venue.open(), carried) as (player, _server_end):
        monkeypatch.setattr(members, "MESSAGES_A_SECOND", 2)
        for number in range(30):
            await player.socket.send(ping(str(number)))
        while (message := await player.hear())["type"] != "closed":
            pass
        assert message["code"] == "too_fast"
        with pytest.raises(websockets.ConnectionClosed):
            await player.hear()


async def test_a_client_that_falls_behind_fills_no_buffer_and_gets_the_room_afresh(venue, carried):
    host = await venue.open()
    async with watching(host, carried) as (player, server_end):
        own = server_end.transport.own if carried else server_end.transport
        own.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 4096)
        player.socket.transport.pause_reading()
        member, filler = actor_of(host).audience.members[-1], ping("", text="x" * 10_000)
        member.on_overflow = overflowed = Mock(wraps=member.on_overflow)
        for _message in range(200):
            if not overflowed.called:
                member.send(filler)
            await asyncio.sleep(0.01 if server_end.writable.is_set() else 0)
        assert overflowed.called
        player.socket.transport.resume_reading()
        while "lobby" not in await player.hear():
            pass
        assert len(player.heard) < 200
