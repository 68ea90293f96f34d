"""Refuses a request whose body is too large, before it is read."""

import json
from collections.abc import Awaitable, Callable, MutableMapping
from typing import Any

from django.conf import settings
from django.utils.translation import gettext as _

Message = MutableMapping[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]
Application = Callable[..., Any]
"""An ASGI application. Django, Channels and asgiref each type one differently."""


class BodyLimit:
    """Refuses a large request as it arrives. Django would first spool all of it to disk."""

    def __init__(self, application: Application) -> None:
        self.application = application

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        most = settings.DATA_UPLOAD_MAX_MEMORY_SIZE
        received = 0

        async def counted() -> Message:
            nonlocal received
            message = await receive()
            received += len(message.get("body", b""))
            if received > most:
                await _too_large(scope, send, most)
                return {"type": "http.disconnect"}
            return message

        if int(dict(scope["headers"]).get(b"content-length", 0)) > most:
            await _too_large(scope, send, most)
        else:
            await self.application(scope, counted, send)


async def _too_large(scope: Message, send: Send, most: int) -> None:
    body = _("That is too large: the limit is %d MB. Go back and send less.") % (most >> 20)
    kind = b"text/plain; charset=utf-8"
    if scope["path"].startswith("/api/"):
        body, kind = json.dumps({"detail": body, "code": "too_large"}), b"application/json"
    await send({"type": "http.response.start", "status": 413, "headers": [(b"content-type", kind)]})
    await send({"type": "http.response.body", "body": body.encode()})
