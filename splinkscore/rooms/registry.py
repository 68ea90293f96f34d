"""The rooms that this process has sockets for. An empty room is dropped."""

import asyncio
from functools import partial

from splinkscore.models import Room
from splinkscore.rooms import log
from splinkscore.rooms.actor import Actor, in_thread
from splinkscore.rooms.members import Member

actors: dict[int, Actor] = {}
_disconnecting: set[asyncio.Task[None]] = set()


async def join(room: Room, member: Member) -> Actor:
    """Raises `RoomFull`, or `Room.DoesNotExist`."""
    if not _is_open(room):
        entries = await in_thread(log.read, room)
        if not entries:
            raise Room.DoesNotExist
        # Another socket may have opened it during the read.
        if not _is_open(room):
            actors[room.pk] = actor = Actor(room, entries)
            actor.task.add_done_callback(partial(_drop, actor))
    actors[room.pk].join(member)
    return actors[room.pk]


def _is_open(room: Room) -> bool:
    return room.pk in actors and not actors[room.pk].task.done()


def _drop(actor: Actor, task: asyncio.Task[None]) -> None:
    if actors.get(actor.room.pk) is actor:
        del actors[actor.room.pk]
    if not actors and not task.cancelled():
        _disconnecting.add(closing := asyncio.create_task(log.disconnect()))
        closing.add_done_callback(_disconnecting.discard)
