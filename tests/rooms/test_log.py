import asyncio

from splinkscore.games import get_game
from splinkscore.rooms import log, opening
from splinkscore.rooms.state import RoomEntry
from tests.rooms.venue import db


def entries(*seqs):
    return [RoomEntry(seq, "play", 0, 0, f"0:{seq}", {"type": "flip"}) for seq in seqs]


async def test_in_one_batch_a_clash_or_a_deleted_room_fails_alone_and_whole(venue):
    one, two, gone = [await db(opening.for_friends)(get_game("splink"), "w", "N") for _ in range(3)]
    await db(type(gone).objects.filter(pk=gone.pk).delete)()
    assert await log.append(one, entries(1))
    together = (log.append(room, entries(1, 2)) for room in (one, two, gone))
    assert await asyncio.gather(*together) == [False, True, False]
    tails = await asyncio.gather(log.tail(one, 0), log.tail(two, 0), log.tail(two, 1))
    assert tails == [entries(1), entries(1, 2), entries(2)]


async def test_a_job_whose_last_seq_is_taken_writes_nothing(venue):
    room = await db(opening.for_friends)(get_game("splink"), "w", "N")
    last = 1000
    assert await log.append(room, entries(last))
    assert not await log.append(room, entries(*range(1, last + 1)))
    assert await log.tail(room, 0) == entries(last)


async def test_entries_come_back_as_they_were_written(venue):
    room = await db(opening.for_friends)(get_game("splink"), "w", "N")
    body = {"name": 'Zoë 🃏 "\\ %s', "none": None, "list": [1, True, {"a": "1"}]}
    written = [
        RoomEntry(1, "lobby", 2**40, None, "", body),
        RoomEntry(2, "play", 0, 0, "0:'%\x01", {}),
    ]
    assert await log.append(room, written)
    assert await log.tail(room, 0) == written
    assert await db(list)(room.moves.filter(seq__gt=0).values_list(*RoomEntry._fields)) == written
