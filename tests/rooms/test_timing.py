"""When a room's timer rings, and when its slower work gives way."""

import asyncio
from math import inf
from time import monotonic
from types import SimpleNamespace

import pytest
from django.db import transaction

from splinkscore.models import Room
from splinkscore.rooms import background, log
from splinkscore.rooms.alarm import Alarm


async def test_an_alarm_rings_by_the_earliest_time_asked_and_can_be_set_again(venue):
    rung = asyncio.Queue()
    alarm = Alarm(lambda: rung.put_nowait("ring"))
    for _time in range(2):
        for seconds in (inf, 3600, 0, 3600):
            alarm.ring_by(monotonic() + seconds)
        assert await asyncio.wait_for(rung.get(), 30) == "ring"
    alarm.ring_by(monotonic())
    alarm.close()
    await asyncio.sleep(0.02)
    assert rung.empty()


@pytest.mark.parametrize(
    ("moves", "work", "together", "rests"),
    [
        (1, Room.objects.count, 1, 1),
        (0, Room.objects.count, 1, 0),
        (1, transaction.atomic(Room.objects.count), 1, 0),
        (1, Room.objects.count, 10, background.LONGEST_QUEUE),
    ],
    ids=["moves arriving", "all quiet", "holding the lock", "a queue behind it"],
)
async def test_slower_work_rests_only_when_that_helps(
    venue, monkeypatch, moves, work, together, rests
):
    slept, loop, worker = [], asyncio.get_running_loop(), background.Background()

    def sleep(seconds):
        # Lets the loop catch up first, so that the length of the queue is settled.
        asyncio.run_coroutine_threadsafe(asyncio.sleep(0.01), loop).result()
        slept.append(seconds)
        log.writer.asked += moves

    monkeypatch.setattr(background, "time", SimpleNamespace(sleep=sleep))
    await asyncio.gather(*(worker.do(work) for _job in range(together)))
    assert slept.count(background.REST_SECONDS) == rests
