"""Collecting cyclic garbage pauses every room, so play should make none."""

import gc

from splinkscore.rooms.draft import Draft


async def test_a_refused_move_leaves_nothing_for_the_collector(venue):
    host, _guest = await venue.duel()
    gc.collect()
    gc.disable()
    try:
        for _try in range(5):
            assert (await host.move({"type": "flip"}, deal=-1))["code"] == "over"
        assert [kept for kept in gc.get_objects() if type(kept) is Draft] == []
    finally:
        gc.enable()
