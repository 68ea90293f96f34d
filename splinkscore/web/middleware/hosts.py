"""Checks the Host header in place of ALLOWED_HOSTS, which cannot follow a laptop's address."""

from collections.abc import Callable

from django.core.exceptions import DisallowedHost
from django.http import HttpRequest, HttpResponse

from splinkscore.server_state import server


class AllowedHostsMiddleware:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        if not server.allows_host(host := request.get_host()):
            raise DisallowedHost(f"The host {host!r} is not in SPLINKSCORE_ALLOWED_HOSTS.")
        return self.get_response(request)
