"""A casual room keeps its match loaded, which must never hide a change made elsewhere."""

from unittest.mock import Mock

import pytest
from django.db import OperationalError

from splinkscore import broadcast
from splinkscore.games import get_game
from splinkscore.models import Match
from splinkscore.rooms import actor, log
from splinkscore.rooms.state import RoomEntry
from splinkscore.services.matches import rounds
from splinkscore.services.rooms import lifecycle
from splinkscore.services.rooms.rounds import record_played_round
from tests.factories import how, scores
from tests.games.splink.drawn import Table
from tests.rooms.venue import actor_of, db

LAST_CARDS = """
    b1 | p9, p8, p7 | o5 o6 o7
    g1 | p9, p8, p7 | o5 o6 o7
"""
GO_OUT = {"type": "play", "from": "stack", "card": "b1"}


@pytest.fixture(autouse=True)
def one_move_rounds(monkeypatch):
    monkeypatch.setattr(get_game("splink").engine, "deal", lambda *given: Table(LAST_CARDS).state)


async def win_round(host):
    await host.move(GO_OUT)
    await host.reach("scored")
    totals, number = host.lobby["totals"], host.lobby["number"]
    await host.send("start")
    await host.until(lambda: host.lobby["number"] > number)
    return totals


async def test_the_match_stays_loaded_and_a_correction_from_elsewhere_still_counts(
    venue, monkeypatch
):
    host, _guest = await venue.duel()
    monkeypatch.setattr(lifecycle, "load_match", load := Mock(wraps=lifecycle.load_match))
    assert [await win_round(host) for _round in range(2)] == [[1, -1], [2, -2]]
    assert load.call_count == 0
    match = await db(Match.objects.get)()
    await db(rounds.correct_round)(match, 1, scores((7, 0), (4, 1)), **how(confirm=True))
    assert await win_round(host) == [9, 1]


async def test_a_change_between_loading_and_locking_is_seen(venue):
    host, _guest = await venue.duel()
    stale = await db(lifecycle.load_match)(host.lobby["match"])
    await db(rounds.record_round)(stale, 1, scores((7, 0), (4, 1)), **how(confirm=True))
    assert await db(record_played_round)(stale, 1, scores((1, 0), (0, 1)), "seed") is None
    match = await db(lifecycle.load_match)(host.lobby["match"])
    assert [side.total for side in match.sides.all()] == [7, 3]


async def test_a_recording_that_fails_half_way_is_done_again_and_counts_once(venue, monkeypatch):
    host, _guest = await venue.duel()
    confirm = Mock(side_effect=[OperationalError("disk full"), None])
    monkeypatch.setattr(rounds, "require_confirmation", confirm)
    assert await win_round(host) == [1, -1]
    assert (confirm.call_count, (await db(Match.objects.get)()).rounds_played) == (2, 1)


async def test_a_round_ended_by_a_process_that_then_dies_is_recorded_here(venue, monkeypatch):
    monkeypatch.setattr(actor, "TAKE_OVER_SECONDS", 0.05)
    host, _guest = await venue.duel()
    here = actor_of(host)
    last_move = RoomEntry(here.state.seq + 1, "play", here.clock.now(), 0, "0:last", GO_OUT)
    assert await log.append(here.room, [last_move])
    broadcast.publish(here.topic)
    await host.reach("scored")
    assert host.lobby["totals"] == [1, -1]
