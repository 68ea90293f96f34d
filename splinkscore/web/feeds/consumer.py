"""The socket behind a live page. It only sends."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from typing import Any
from urllib.parse import parse_qs

from channels.db import database_sync_to_async
from django.core.exceptions import PermissionDenied
from django.http import Http404

from splinkscore.web.access import Visitor
from splinkscore.web.feeds import feed
from splinkscore.web.middleware.body_limit import Message, Receive, Send


class LivePage:
    """An ASGI application. `find` checks access and says what the page is made from."""

    def __init__(self, find: Callable[..., feed.Source]) -> None:
        self.find = find

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        await receive()
        try:
            source = await database_sync_to_async(self._source)(scope)
        except (Http404, PermissionDenied):
            await send({"type": "websocket.close"})
            return
        await send({"type": "websocket.accept"})
        viewer = feed.Viewer(_version_held(scope))
        joined = feed.join(scope["path"], source, viewer)
        sender = asyncio.create_task(_forward(viewer, send))
        try:
            while (await receive())["type"] != "websocket.disconnect":
                pass
        finally:
            sender.cancel()
            feed.leave(joined, viewer)

    def _source(self, scope: Message) -> feed.Source:
        arguments: dict[str, Any] = scope["url_route"]["kwargs"]
        return self.find(Visitor.of_socket(scope), **arguments)


def _version_held(scope: Message) -> int | None:
    with suppress(KeyError, ValueError):
        return int(parse_qs(scope["query_string"].decode())["version"][0])
    return None


async def _forward(viewer: feed.Viewer, send: Send) -> None:
    with suppress(OSError, RuntimeError):  # the socket has closed
        while True:
            await send({"type": "websocket.send", "text": (await viewer.next()).text})
