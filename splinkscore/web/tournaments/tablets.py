"""Opening a scorekeeper link on a tablet, and making the tablet follow one table."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.views.decorators.http import require_POST, require_safe

from splinkscore.models import ScorekeeperLink, Tournament
from splinkscore.web import access
from splinkscore.web.device import Device

TIE = "table"
"""In the session: the tournament and the table that this device stands on."""


def tied_table(request: HttpRequest, tournament: Tournament) -> int | None:
    public_id, table = request.session.get(TIE, ("", None))
    return int(table) if public_id == tournament.public_id else None


@require_safe
def open_scorekeeper_link(request: HttpRequest, key: str, table: int | None = None) -> HttpResponse:
    link = get_object_or_404(ScorekeeperLink, key=key, revoked_at=None)
    Device(request.session).admit_by_link(link)
    if table is None:
        return redirect("tables", link.tournament.public_id)
    return redirect("go-table", link.tournament.public_id, table)


@require_safe
def tie(request: HttpRequest, public_id: str, table: int) -> HttpResponse:
    request.session[TIE] = (
        access.tournament_to_watch(access.Visitor.of(request), public_id).public_id,
        table,
    )
    return redirect("table", public_id, table)


@require_POST
def untie(request: HttpRequest, public_id: str) -> HttpResponse:
    request.session.pop(TIE, None)
    return redirect("tables", public_id)
