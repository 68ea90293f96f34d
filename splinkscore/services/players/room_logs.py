"""Changing the names in rooms' logs, also while those rooms are open."""

from collections.abc import Callable, Collection
from copy import deepcopy
from functools import partial

from django.db import transaction

from splinkscore import broadcast
from splinkscore.models import Move, Room

Rename = Callable[[Move], None]
"""Changes the lobby in an entry's body. Doing so twice is the same as once."""


def rewrite_lobbies(rooms: Collection[int], kinds: Collection[str], rename: Rename) -> None:
    """Call it in a transaction."""
    for room in Room.objects.filter(pk__in=rooms).order_by("pk"):
        _log_renamed_lobby(room, rename)
        transaction.on_commit(partial(broadcast.publish, broadcast.room_topic(room.public_id)))
    moves = list(Move.objects.filter(room__in=rooms, kind__in=kinds))
    for move in moves:
        rename(move)
    Move.objects.bulk_update(moves, ["body"], batch_size=200)


def _log_renamed_lobby(room: Room, rename: Rename) -> None:
    """An open room holds its lobby in memory, and cannot write again until it has read this."""
    while last := room.moves.last():
        lobby = room.moves.exclude(kind=Move.Kind.PLAY).last() or last
        before = deepcopy(lobby.body)
        rename(lobby)
        if lobby.body == before:
            return
        entry = {"kind": Move.Kind.LOBBY, "at": last.at, "body": lobby.body}
        _move, added = room.moves.get_or_create(seq=last.seq + 1, defaults=entry)
        if added:
            return
