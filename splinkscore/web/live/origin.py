"""Sockets carry cookies and have no CSRF token, so only this site's own pages may open them."""

from django.conf import settings
from django.http.request import split_domain_port, validate_host

from splinkscore.web.limits import Application, Message, Receive, Send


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
        if headers.get(b"origin") in allowed:
            await self.application(scope, receive, send)
        else:
            await deny(scope, receive, send)


async def deny(scope: Message, receive: Receive, send: Send) -> None:
    await receive()
    await send({"type": "websocket.close"})
