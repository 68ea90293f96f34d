"""Rooms' logs in the database. The SQL is by hand: the ORM would cost more than the rules do."""

from asyncio import Future
from collections import defaultdict
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from functools import partial
from operator import itemgetter
from typing import Any

import orjson
from django.db import IntegrityError, connection

from splinkscore.models import Move, Room
from splinkscore.rooms.batches import Batches
from splinkscore.rooms.state import DEAL, RoomEntry
from splinkscore.storage.sqlite3.scribe import Answer, Scribe

NewEntries = tuple[int, Sequence[RoomEntry]]
"""With their room's id first."""

TABLE, COLUMNS = Move._meta.db_table, 'room_id, seq, kind, "at", seat, "key", body'
SELECT = f"SELECT {COLUMNS} FROM {TABLE} WHERE "  # noqa: S608

# A batch is one statement, so it is atomic with no transaction round it. Its one parameter is a
# JSON array of rows. A row holds the columns, and then whether it is the first of its job.
INSERT_SQLITE = f"""INSERT INTO {TABLE} ({COLUMNS})
    SELECT {", ".join(f"json_extract(value, '$[{at}]')" for at in range(7))} FROM json_each(%s)
"""  # noqa: S608
# Here processes race for a room's next `seq` all the time, and an error would undo the whole batch.
# So a job whose first `seq` is taken is skipped. The statement returns the rooms that it wrote to.
_FROM_JSON = """(r->>0)::bigint, (r->>1)::int, r->>2, (r->>3)::bigint, (r->>4)::int, r->>5, r->6
    FROM batch"""
INSERT_POSTGRESQL = f"""WITH batch AS (SELECT jsonb_array_elements(%s::jsonb) AS r),
    won AS (INSERT INTO {TABLE} ({COLUMNS}) SELECT {_FROM_JSON} WHERE (r->>7)::bool
        ON CONFLICT (room_id, seq) DO NOTHING RETURNING room_id),
    later AS (INSERT INTO {TABLE} ({COLUMNS}) SELECT {_FROM_JSON} WHERE NOT (r->>7)::bool
        AND (r->>0)::bigint IN (SELECT room_id FROM won))
    SELECT room_id FROM won
"""  # noqa: S608


def read(room: Room) -> list[RoomEntry]:
    """The entries needed to rebuild the room: those from its last deal on."""
    # Before the first deal, every entry is a whole lobby, so the last one is enough.
    seqs = room.moves.values_list("seq", flat=True)
    first = seqs.filter(kind=DEAL).last() or seqs.last() or 0
    return _tails([(room.pk, first - 1)])[0]


def tail(room: Room, after: int) -> Awaitable[list[RoomEntry]]:
    return reader.do((room.pk, after))


def append(room: Room, entries: Sequence[RoomEntry]) -> Future[bool]:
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
            found[room].append(RoomEntry(seq, kind, at, seat, key, orjson.loads(body)))
    return [[entry for entry in found[room] if entry.seq > after] for room, after in wanted]


def _as_json(jobs: Sequence[NewEntries]) -> bytes:
    # In order of room, so that two processes' batches cannot deadlock on each other's rows.
    in_order = sorted(jobs, key=itemgetter(0))
    rows = [(room, *entry, entry is new[0]) for room, new in in_order for entry in new]
    return orjson.dumps(rows)


def _write(jobs: Sequence[NewEntries]) -> list[bool]:
    batch = _as_json(jobs).decode()
    try:
        with connection.cursor() as cursor:
            if connection.vendor == "sqlite":
                cursor.execute(INSERT_SQLITE, [batch])
                return [True] * len(jobs)
            cursor.execute(INSERT_POSTGRESQL, [batch])
            written = {room for (room,) in cursor.fetchall()}
            return [room in written for room, _new in jobs]
    except IntegrityError:  # a room was deleted or a `seq` taken, which must not fail the others
        return [_write([job])[0] for job in jobs] if len(jobs) > 1 else [False]


class Writer(Batches[NewEntries, bool]):
    """Offers each batch to the scribe. Its own thread writes whatever that does not."""

    def __init__(self) -> None:
        super().__init__(_write)
        self.scribe = Scribe(INSERT_SQLITE)

    def _begin(self, jobs: Sequence[NewEntries], then: Callable[[Any], None]) -> None:
        on_thread = partial(super()._begin, jobs, then)

        def after_scribe(answer: Answer) -> None:
            if answer is None:
                on_thread()
            else:
                then([True] * len(jobs))

        with suppress(orjson.JSONEncodeError):  # the thread reports it
            if self.scribe.wants(len(jobs)) and self.scribe.offer(_as_json(jobs), after_scribe):
                return
        on_thread()


reader = Batches(_tails)
writer = Writer()
