"""Entries that another process has stored and forwarded. tests/cluster has the real Redis."""

from unittest.mock import Mock

from splinkscore.rooms import log
from splinkscore.rooms.state import RoomEntry
from tests.rooms.venue import actor_of

FLIP = {"type": "flip"}


async def flipped_elsewhere(actor, count):
    seqs = range(actor.state.seq + 1, actor.state.seq + 1 + count)
    entries = [RoomEntry(seq, "play", actor.clock.now(), 1, f"1:{seq}", FLIP) for seq in seqs]
    assert await log.append(actor.room, entries)
    return entries


async def test_they_count_once_and_the_log_is_read_only_for_one_that_was_lost(venue, monkeypatch):
    host, _guest = await venue.duel(special_cards=False)
    monkeypatch.setattr(log, "tail", tail := Mock(wraps=log.tail))
    actor = actor_of(host)
    first = await flipped_elsewhere(actor, 1)
    for _twice in range(2):
        actor._forwarding.add(first)
        assert await host.move(FLIP) is None
    assert (host.view["seats"][1]["turned"], tail.call_count) == (3, 0)

    lost, last = await flipped_elsewhere(actor, 2)
    actor._forwarding.add([last])
    await host.until(lambda: last.key in host.accepted)
    assert (host.accepted[-2], host.view["seats"][1]["turned"]) == (lost.key, 9)

    (never_forwarded,) = await flipped_elsewhere(actor, 1)
    assert await host.move(FLIP) is None
    assert host.accepted[-2] == never_forwarded.key
