"""A room's socket. docs/protocol.md describes the messages."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from typing import Protocol

from channels.db import database_sync_to_async
from django.core.exceptions import PermissionDenied
from django.http import Http404
from django.utils.translation import gettext as _

from splinkscore.errors import RateLimited, Refusal
from splinkscore.models import Room
from splinkscore.rooms import members, registry
from splinkscore.rooms.actor import Actor
from splinkscore.rooms.audience import RoomFull
from splinkscore.rooms.commands import NotAllowed
from splinkscore.rooms.members import Member, to_text
from splinkscore.services.players import lobby_names
from splinkscore.web.middleware.body_limit import Message, Receive, Send
from splinkscore.web.rooms.door import Door, identify, until_shut_out

POLICY_VIOLATION = 1008
DIRECT = "splinkscore.direct"
"""The ASGI extension under which `serve` offers a `DirectSocket`. Other servers do without."""


class DirectSocket(Protocol):
    on_text: Callable[[str], bool] | None
    """Offered messages as they arrive. One for which it returns False comes through ASGI."""

    def send_now(self, text: str) -> bool:
        """False, with nothing sent, if the socket is closing or the client is not keeping up."""


def direct_socket(scope: Message) -> DirectSocket | None:
    socket: DirectSocket | None = scope.get("extensions", {}).get(DIRECT, {}).get("socket")
    return socket


async def room_socket(scope: Message, receive: Receive, send: Send) -> None:
    await receive()
    try:
        door = await database_sync_to_async(identify)(scope)
        actor = await registry.join(door.room, door.member)
    except (Http404, PermissionDenied, Room.DoesNotExist):
        await send({"type": "websocket.close"})
        return
    except RoomFull as refusal:
        await send({"type": "websocket.accept"})
        await _close_with(send, refusal)
        return
    try:
        await send({"type": "websocket.accept"})
        await _converse(door, actor, scope, receive, send)
    finally:
        actor.leave(door.member)


async def _converse(door: Door, actor: Actor, scope: Message, receive: Receive, send: Send) -> None:
    """Pass messages both ways until the socket closes."""
    member = door.member
    sender = asyncio.create_task(_forward(member, send))
    unseated = asyncio.create_task(_close_when_shut_out(scope, door, send)) if door.topics else None

    def take_directly(text: str) -> bool:
        # Closing the socket has to be awaited, so a message that may lead to that goes by ASGI.
        if member.allowance.left < 0 or (unseated and unseated.done()):
            return False
        _handle_message(text, member, actor)
        return True

    if direct := direct_socket(scope):
        direct.on_text, member.send_now = take_directly, direct.send_now
    try:
        while (received := await receive())["type"] == "websocket.receive":
            if unseated and unseated.done():
                break
            _handle_message(received.get("text"), member, actor)
            if member.allowance.flooded:
                await _close_with(send, _too_fast())
                break
    finally:
        if direct:
            direct.on_text = None
        for task in filter(None, (sender, unseated)):
            task.cancel()


async def _close_when_shut_out(scope: Message, door: Door, send: Send) -> None:
    await until_shut_out(scope, door)
    message = _("The organiser has replaced your link. Ask them for the new one.")
    with suppress(OSError, RuntimeError):  # the socket has closed
        await _close_with(send, NotAllowed(message))


def _handle_message(text: str | None, member: Member, actor: Actor) -> None:
    message, allowed = {}, member.allowance.spend()
    try:
        message = members.parse(text)
        if not allowed:
            raise _too_fast()
    except Refusal as refusal:
        member.refuse(message, refusal)
        return
    if message["type"] == "sit" and isinstance(name := message.get("name"), str):
        message["name"] = lobby_names.public_name(name, member.name_codes)
    if message["type"] == "ping":
        member.send(to_text({"type": "pong", "id": message.get("id")}))
    else:
        actor.submit((member, message))


def _too_fast() -> RateLimited:
    return RateLimited(_("Slow down: the limit is %d moves a second.") % members.MESSAGES_A_SECOND)


async def _close_with(send: Send, refusal: Refusal) -> None:
    message = {"type": "closed", "code": refusal.code, "detail": str(refusal)}
    await send({"type": "websocket.send", "text": to_text(message)})
    await send({"type": "websocket.close", "code": POLICY_VIOLATION})


async def _forward(member: Member, send: Send) -> None:
    with suppress(OSError, RuntimeError):  # the socket has closed
        while True:
            await send({"type": "websocket.send", "text": await member.next()})
