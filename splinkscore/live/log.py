"""Reading rooms' logs, and the one writer that commits many rooms' moves together."""

import asyncio
import contextvars
import json
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor

from django.db import IntegrityError, connection, transaction

from splinkscore.live.state import DEAL, Entry
from splinkscore.models import Move, Room

Append = tuple[int, Sequence[Entry]]

# By hand, because building model instances would cost more than playing the moves.
INSERT = (
    f'INSERT INTO {Move._meta.db_table} (room_id, seq, kind, "at", seat, "key", body) '  # noqa: S608
    "VALUES (%s, %s, %s, %s, %s, %s, %s)"
)


def read(room: Room, after: int | None = None) -> list[Entry]:
    """The entries after a `seq`; by default, all that the room's present state depends on."""
    moves = Move.objects.filter(room=room)
    if after is None:
        # A deal starts afresh. Before the first, every entry is a whole lobby.
        seqs = moves.values_list("seq", flat=True)
        after = (seqs.filter(kind=DEAL).last() or seqs.last() or 0) - 1
    return [Entry(*row) for row in moves.filter(seq__gt=after).values_list(*Entry._fields)]


class Writer:
    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, "move-log")
        self._waiting: list[tuple[Append, asyncio.Future[bool]]] = []
        self._task: asyncio.Task[None] | None = None

    def append(self, room: int, entries: Sequence[Entry]) -> asyncio.Future[bool]:
        """True once they are on disk. False if another process took the first one's `seq`."""
        done = asyncio.get_running_loop().create_future()
        self._waiting.append(((room, entries), done))
        if self._task is None or self._task.done():
            self._task = asyncio.create_task(self._drain(), context=contextvars.Context())
        return done

    async def rest(self) -> None:
        """Give up the database connection until there is more to write."""
        await asyncio.get_running_loop().run_in_executor(self._thread, lambda: connection.close())

    async def _drain(self) -> None:
        loop = asyncio.get_running_loop()
        while self._waiting:
            batch, self._waiting = self._waiting, []
            results = await loop.run_in_executor(self._thread, _write, [job for job, _ in batch])
            for (_job, done), result in zip(batch, results, strict=True):
                if done.cancelled():
                    continue
                if isinstance(result, Exception):
                    done.set_exception(result)
                else:
                    done.set_result(result)


def _write(jobs: Sequence[Append]) -> list[bool | Exception]:
    rows = [(room, *entry[:-1], json.dumps(entry.body)) for room, new in jobs for entry in new]
    try:
        with transaction.atomic(), connection.cursor() as cursor:
            cursor.executemany(INSERT, rows)
    except IntegrityError:
        # One room's clash must not undo the others' moves.
        return [False] if len(jobs) == 1 else [_write([job])[0] for job in jobs]
    except Exception as error:
        connection.close()
        return [error] * len(jobs)
    return [True] * len(jobs)


writer = Writer()
