"""Sockets carry cookies and have no CSRF token, so only this site's own pages may open them."""

import logging
from contextlib import suppress

from django.conf import settings
from django.http.request import split_domain_port, validate_host

from splinkscore.storage.outages import outage_behind
from splinkscore.web.middleware.body_limit import Application, Message, Receive, Send

TRY_AGAIN_LATER = 1013

log = logging.getLogger(__name__)


class SameOrigin:
    """Stricter than Channels' check by allowed host, which lets in every port of that host."""

    def __init__(self, application: Application) -> None:
        self.application = application

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        headers = {name: value.decode("latin-1").lower() for name, value in scope["headers"]}
        host = headers.get(b"host", "")
        allowed = list(settings.CSRF_TRUSTED_ORIGINS)
        if validate_host(split_domain_port(host)[0], settings.ALLOWED_HOSTS):
            allowed += [f"http://{host}", f"https://{host}"]
        if headers.get(b"origin") not in allowed:
            await deny(scope, receive, send)
            return
        try:
            await self.application(scope, receive, send)
        except Exception as error:
            # Every open page keeps reconnecting, and a traceback for each would bury the cause.
            if not (outage := outage_behind(error)):
                raise
            log.error("%s at %s: %s", outage, scope["path"], error)
            with suppress(OSError, RuntimeError):  # the socket has closed
                await send({"type": "websocket.close", "code": TRY_AGAIN_LATER})


async def deny(scope: Message, receive: Receive, send: Send) -> None:
    await receive()
    await send({"type": "websocket.close"})
