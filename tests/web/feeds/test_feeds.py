import asyncio
import json
import re
import zlib
from unittest.mock import AsyncMock

import pytest
from asgiref.sync import async_to_sync, sync_to_async

from splinkscore.services.tournaments.setup import delete_tournament
from splinkscore.web import sockets
from splinkscore.web.feeds.viewer import Page, Update, Viewer
from splinkscore.web.middleware.writes_first import WritesFirst, wait_for_writes
from tests.factories import MatchFactory, TournamentFactory, matches_of, record
from tests.web.roles import ROLES, SOCKETS, Site
from tests.web.sockets import connect

pytestmark = pytest.mark.django_db(transaction=True)
ROUND = [(11, 0), (12, 0), (9, 1), (9, 1)]


@async_to_sync
async def opens(address, browser=None, **headers):
    async with connect(address, browser, **headers) as socket:
        return socket.accepted


@async_to_sync
async def next_change(address, change):
    async with connect(address) as socket:
        greeting = await socket.read()
        await sync_to_async(change)()
        return greeting, await socket.read_until(lambda m: m.get("parts") or m["type"] == "gone")


def test_every_socket_is_in_the_table():
    routes = {"/ws/" + re.sub("<.*?>", "*", route) for route in sockets.applications}
    assert routes == {re.sub("{.*?}", "*", address) for address, _who in SOCKETS}


def test_each_role_opens_its_own_sockets_only():
    site = Site()
    for address, who in SOCKETS:
        let_in = {r for r in ROLES if opens(address.format(**vars(site)), site.browsers[r])}
        assert let_in == who, address


@pytest.mark.parametrize(
    "headers",
    [
        {"origin": "http://elsewhere.test"},
        {"origin": "http://localhost:9000"},
        {"origin": "null"},
        {"origin": None},
        {"origin": "http://elsewhere.test", "host": "elsewhere.test"},
    ],
)
def test_only_this_sites_pages_open_sockets(headers):
    assert not opens(f"/ws/matches/{MatchFactory().public_id}/", **headers)


@pytest.mark.parametrize("address", ["/ws/matches/aaaaaaaaaaaa/", "/ws/nothing/", "/"])
def test_an_unknown_address_is_turned_away(address):
    assert not opens(address)


def test_a_scoreboard_hears_of_a_round():
    match = MatchFactory()
    address = f"/ws/matches/{match.public_id}/?version={match.version}"
    greeting, update = next_change(address, lambda: record(match, *ROUND))
    assert greeting["parts"] == {}
    assert "+23" in update["parts"]["scoreboard"]


def test_a_bracket_gets_only_the_fixture_that_changed():
    tournament = TournamentFactory(size=16)
    match = matches_of(tournament)[2]
    address = f"/ws/tournaments/{tournament.public_id}/?version=0"
    greeting, update = next_change(address, lambda: record(match, *ROUND))
    assert "bracket" in greeting["parts"]
    assert list(update["parts"]) == ["f0-main-1-3"]


def test_a_socket_follows_the_view_that_it_asks_for():
    tournament = TournamentFactory(size=8)
    search_the_tables(tournament, *matches_of(tournament)[:2])


@async_to_sync
async def search_the_tables(tournament, first, second):
    page = f"/ws/tournaments/{tournament.public_id}/tables/?version={tournament.version}"
    async with connect(f"{page}&brief=1&deflate=1") as socket, connect(page) as plain:
        assert (await socket.read())["parts"] == (await plain.read())["parts"] == {}
        for text in ("{", "[]", '{"type": "view", "view": 1}', '{"type": "view", "view": "q=b8"}'):
            await socket.send_input({"type": "websocket.receive", "text": text})
        update = json.loads(zlib.decompress((await socket.receive_output(20))["bytes"]))
        assert update["view"] == "q=b8"
        assert re.findall(r"/matches/(\w+)", update["parts"]["tables"]) == [first.public_id]

        await sync_to_async(record)(second, *ROUND)
        assert list((await plain.read())["parts"]) == ["f0-main-1-2"]
        await sync_to_async(record)(first, *ROUND)
        update = json.loads(zlib.decompress((await socket.receive_output(20))["bytes"]))
        assert list(update["parts"]) == ["f0-main-1-1"]


def test_viewers_learn_that_a_tournament_is_gone():
    tournament = TournamentFactory()
    address = f"/ws/tournaments/{tournament.public_id}/"
    assert next_change(address, lambda: delete_tournament(tournament))[1] == {"type": "gone"}


@pytest.mark.parametrize(("method", "counts"), [("POST", True), ("GET", False)])
def test_feeds_give_way_from_a_writes_arrival_until_its_answer(method, counts):
    waits, parts = [], [{"more_body": True}, {}]

    async def receive():
        return {"type": "http.request"} | parts.pop(0)

    async def application(scope, receive, send):
        for _part in range(2):
            await receive()
            waits.append(not wait_for_writes(0))
        await send({"type": "http.response.body"})
        waits.append(not wait_for_writes(0))

    asyncio.run(WritesFirst(application)({"method": method}, receive, AsyncMock()))
    assert waits == [False, counts, False]


def test_feeds_stop_giving_way_to_a_write_that_failed():
    async def application(scope, receive, send):
        await receive()
        raise ZeroDivisionError

    receive = AsyncMock(return_value={"type": "http.request"})
    with pytest.raises(ZeroDivisionError):
        asyncio.run(WritesFirst(application)({"method": "POST"}, receive, None))
    assert wait_for_writes(0)


def test_a_slow_viewer_is_owed_one_merged_update():
    viewer = Viewer(None, Page("/"))
    for version in range(1, 1000):
        viewer.offer(Update(version, {f"part{version % 2}": str(version)}))
    assert asyncio.run(viewer.next()) == Update(999, {"part0": "998", "part1": "999"})
