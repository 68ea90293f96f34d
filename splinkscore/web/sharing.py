"""Addresses that another device can open."""

from dataclasses import dataclass

from django.conf import settings
from django.http import HttpRequest
from django.http.request import split_domain_port

LOOPBACK = ("localhost", "127.0.0.1", "[::1]")


@dataclass(frozen=True)
class Shared:
    url: str
    reachable: bool
    """False if it works on this computer only."""


def share(request: HttpRequest, path: str) -> Shared:
    # The organiser sits at localhost, but a tablet that scans the code needs the laptop's address.
    local = split_domain_port(request.get_host())[0] in LOOPBACK
    base = settings.PUBLIC_URL or (settings.LAN_URL if local else "")
    if base:
        return Shared(base + path, reachable=True)
    return Shared(request.build_absolute_uri(path), reachable=not local)
