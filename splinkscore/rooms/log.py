"""Rooms' logs in the database. The SQL is by hand: the ORM would cost more than the rules do."""

import json
from collections import defaultdict
from collections.abc import Awaitable, Sequence
from contextlib import nullcontext

from django.db import IntegrityError, connection, transaction

from splinkscore.models import Move, Room
from splinkscore.rooms.batches import Batches
from splinkscore.rooms.state import DEAL, RoomEntry

COLUMNS = 'room_id, seq, kind, "at", seat, "key", body'
INSERT = f"INSERT INTO {Move._meta.db_table} ({COLUMNS}) VALUES "  # noqa: S608
ROW, ROWS_AT_ONCE = "(%s, %s, %s, %s, %s, %s, %s)", 140
SELECT = f"SELECT {COLUMNS} FROM {Move._meta.db_table} WHERE "  # noqa: S608


def read(room: Room) -> list[RoomEntry]:
    """The entries needed to rebuild the room: those from its last deal on."""
    # Before the first deal, every entry is a whole lobby, so the last one is enough.
    seqs = room.moves.values_list("seq", flat=True)
    first = seqs.filter(kind=DEAL).last() or seqs.last() or 0
    return _tails([(room.pk, first - 1)])[0]


def tail(room: Room, after: int) -> Awaitable[list[RoomEntry]]:
    return reader.do((room.pk, after))


def append(room: Room, entries: Sequence[RoomEntry]) -> Awaitable[bool]:
    """True once they are on disk. False if another process took the first one's `seq`."""
    return writer.do((room.pk, entries))


async def disconnect() -> None:
    """Close the log's database connections. They open again when they are needed."""
    await reader.disconnect()
    await writer.disconnect()


def _tails(wanted: Sequence[tuple[int, int]]) -> list[list[RoomEntry]]:
    where = " OR ".join(["(room_id = %s AND seq > %s)"] * len(wanted))
    found = defaultdict(list)
    with connection.cursor() as cursor:
        cursor.execute(SELECT + where, [number for pair in wanted for number in pair])
        for room, seq, kind, at, seat, key, body in sorted(cursor.fetchall()):
            found[room].append(RoomEntry(seq, kind, at, seat, key, json.loads(body)))
    return [[entry for entry in found[room] if entry.seq > after] for room, after in wanted]


def _write(jobs: Sequence[tuple[int, Sequence[RoomEntry]]]) -> list[bool]:
    # Sorted, so that two processes' batches cannot deadlock on each other's rows.
    rows = sorted(
        (room, *entry[:-1], json.dumps(entry.body)) for room, new in jobs for entry in new
    )
    # One statement is atomic by itself, and every further call would wait for the interpreter.
    whole = transaction.atomic() if len(rows) > ROWS_AT_ONCE else nullcontext()
    try:
        with whole, connection.cursor() as cursor:
            for first in range(0, len(rows), ROWS_AT_ONCE):
                some = rows[first : first + ROWS_AT_ONCE]
                values = [value for row in some for value in row]
                cursor.execute(INSERT + ", ".join([ROW] * len(some)), values)
    except IntegrityError:
        if len(jobs) == 1:
            return [False]
        # One room's clash must not undo the others' moves, nor cost them a commit each.
        overtaken = _tails([(room, new[0].seq - 1) for room, new in jobs])
        if not any(overtaken):  # a room has been deleted
            return [_write([job])[0] for job in jobs]
        rest = [job for job, lost in zip(jobs, overtaken, strict=True) if not lost]
        written = iter(_write(rest) if rest else ())
        return [not lost and next(written) for lost in overtaken]
    return [True] * len(jobs)


reader = Batches(_tails)
writer = Batches(_write)
