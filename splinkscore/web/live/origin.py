"""Sockets carry cookies and have no CSRF token, so only this site's own pages may open them."""

from urllib.parse import ParseResult

from channels.security.websocket import OriginValidator
from django.conf import settings
from django.http.request import split_domain_port, validate_host

from splinkscore.web.limits import Application, Message, Receive, Send


class SameOrigin:
    """Stricter than Channels' check by allowed host, which lets in every port of that host."""

    def __init__(self, application: Application) -> None:
        self.application = application

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        host = dict(scope["headers"]).get(b"host", b"").decode("latin-1").lower()
        allowed = list(settings.CSRF_TRUSTED_ORIGINS)
        if validate_host(split_domain_port(host)[0], settings.ALLOWED_HOSTS):
            allowed += [f"http://{host}", f"https://{host}"]
        await _Exactly(self.application, allowed)(scope, receive, send)


class _Exactly(OriginValidator):
    def valid_origin(self, parsed_origin: ParseResult | None) -> bool:
        return parsed_origin is not None and parsed_origin.geturl() in self.allowed_origins
