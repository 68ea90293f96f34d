"""When a room's timer rings."""

import asyncio
from math import inf
from time import monotonic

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
