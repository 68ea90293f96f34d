"""The socket behind a live page. All that a page may send is the view that it wants next."""

import asyncio
import json
from collections.abc import Callable
from contextlib import suppress
from typing import Any
from urllib.parse import parse_qsl

from channels.db import database_sync_to_async
from django.core.exceptions import PermissionDenied
from django.db import Error
from django.http import Http404

from splinkscore import broadcast
from splinkscore.web.access import Visitor
from splinkscore.web.feeds.feed import watching
from splinkscore.web.feeds.viewer import Page, Source, Update, Viewer
from splinkscore.web.feeds.windows import LONGEST_VIEW
from splinkscore.web.middleware.body_limit import Message, Receive, Send

WORTH_DEFLATING = 500
"""Characters. A heartbeat is shorter, and a match's card longer."""
ACCESS_CHECK_SECONDS = 30
"""How often a guarded page's access is checked anyway, in case a broadcast was lost."""


class LivePage:
    """An ASGI application. `find` checks access and says what the page is made from."""

    def __init__(self, find: Callable[..., Source]) -> None:
        self.find = find

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        await receive()
        try:
            source = await database_sync_to_async(self._source)(scope)
        except (Http404, PermissionDenied):
            await send({"type": "websocket.close"})
            return
        await send({"type": "websocket.accept"})
        query = dict(parse_qsl(scope["query_string"].decode("latin-1")))
        page = Page(scope["path"], query.get("view", "")[:LONGEST_VIEW])
        viewer = Viewer(source, page, _version_held(query), brief="brief" in query)
        sender = asyncio.create_task(_forward(viewer, send, deflate="deflate" in query))
        guard = asyncio.create_task(self._end_when_shut_out(scope, source, sender, send))
        try:
            with watching(viewer) as feed:
                while (message := await receive())["type"] != "websocket.disconnect":
                    if (view := _view_asked(message)) is not None:
                        viewer.look_at(view)
                        feed.wake.set()
        finally:
            sender.cancel()
            guard.cancel()

    async def _end_when_shut_out(
        self, scope: Message, source: Source, sender: asyncio.Task[None], send: Send
    ) -> None:
        """To someone whose link was replaced, the page is one that no longer exists."""
        changed = asyncio.Event()
        try:
            while guard := source.guard:
                with broadcast.subscribe(broadcast.access_topic(guard), changed):
                    while source.guard == guard:  # a match can be taken into a club
                        with suppress(TimeoutError):
                            await asyncio.wait_for(changed.wait(), ACCESS_CHECK_SECONDS)
                        changed.clear()
                        with suppress(Error):  # an outage shuts out nobody
                            source = await database_sync_to_async(self._source)(scope)
        except (Http404, PermissionDenied):
            sender.cancel()
            with suppress(OSError, RuntimeError):  # the socket has closed
                await send({"type": "websocket.send", "text": Update(0, gone=True).text})
                await send({"type": "websocket.close"})

    def _source(self, scope: Message) -> Source:
        arguments: dict[str, Any] = scope["url_route"]["kwargs"]
        return self.find(Visitor.of_socket(scope), **arguments)


def _version_held(query: dict[str, str]) -> int | None:
    with suppress(KeyError, ValueError):
        return int(query["version"])
    return None


def _view_asked(message: Message) -> str | None:
    with suppress(ValueError, RecursionError):
        match json.loads(message.get("text") or ""):
            case {"type": "view", "view": str(view)}:
                return view[:LONGEST_VIEW]
    return None


async def _forward(viewer: Viewer, send: Send, *, deflate: bool) -> None:
    with suppress(OSError, RuntimeError):  # the socket has closed
        while True:
            update = await viewer.next()
            if deflate and len(update.text) > WORTH_DEFLATING:
                await send({"type": "websocket.send", "bytes": update.deflated})
            else:
                await send({"type": "websocket.send", "text": update.text})
