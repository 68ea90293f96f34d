"""Addresses that another device can open."""

from dataclasses import dataclass

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.http.request import split_domain_port
from django.shortcuts import render
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe
from django_htmx.middleware import HtmxDetails

from splinkscore.server_state import server

LOOPBACK = ("localhost", "127.0.0.1", "[::1]")


@dataclass(frozen=True)
class Shared:
    origin: str
    path: str
    reachable: bool = True
    """False if it works on this computer only."""
    follows: bool = False
    """Whether it changes when the laptop joins another network."""
    other_url: str = ""
    """The same place by the laptop's `.local` name, or by its number if `url` has the name."""

    @property
    def url(self) -> str:
        return self.origin + self.path


def share(request: HttpRequest, path: str) -> Shared:
    if settings.PUBLIC_URL:
        return Shared(settings.PUBLIC_URL, path)
    # The organiser sits at localhost, but a tablet that scans the code needs the laptop's address.
    local = split_domain_port(request.get_host())[0] in LOOPBACK
    by_number, by_name = server.lan_url, server.lan_name_url
    origin = by_number if local and by_number else f"{request.scheme}://{request.get_host()}"
    other = by_number if origin == by_name else by_name
    return Shared(
        origin,
        path,
        reachable=bool(by_number) or not local,
        follows=local and server.on_lan,
        other_url=other and other + path,
    )


@require_safe
@never_cache
def moved_link(request: HttpRequest) -> HttpResponse:
    """A page that stays open asks this for each link. It gets a new one if the laptop has moved."""
    asked = request.GET
    link = share(request, asked.get("path", ""))
    ours = link.path.startswith("/") and url_has_allowed_host_and_scheme(link.path, None)
    if not (HtmxDetails(request) and link.follows and ours) or link.origin == asked.get("origin"):
        return HttpResponse(status=204)
    context = {"link": link, "label": asked.get("label", ""), "note": asked.get("note", "")}
    return render(request, "parts/link.html" if "note" in asked else "parts/code.html", context)
