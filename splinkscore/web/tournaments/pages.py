"""What anyone may see of a tournament."""

from collections.abc import Callable
from typing import Any

from csp.decorators import csp_replace
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.clickjacking import xframe_options_exempt
from django.views.decorators.http import require_safe

from splinkscore.models import Tournament
from splinkscore.queries.tournaments.bracket import sheets
from splinkscore.queries.tournaments.entrants import champions, entrant_lines
from splinkscore.queries.tournaments.lists import public_tournaments
from splinkscore.queries.tournaments.stages import stage_views
from splinkscore.server_state import server
from splinkscore.web import access
from splinkscore.web.feeds.snapshot import Snapshot
from splinkscore.web.sharing import share
from splinkscore.web.tournaments import snapshots
from splinkscore.web.tournaments.tablets import tied_table

PAGE_SIZE = 24


@require_safe
def index(request: HttpRequest) -> HttpResponse:
    page = Paginator(public_tournaments(), PAGE_SIZE).get_page(request.GET.get("page"))
    return render(request, "tournaments/index.html", {"page": page, "demo": server.shows_demo})


@require_safe
def bracket(request: HttpRequest, public_id: str) -> HttpResponse:
    return _live_page(request, public_id, "bracket", snapshots.bracket_snapshot)


@require_safe
@xframe_options_exempt
@csp_replace({"frame-ancestors": ["*"]})  # type: ignore[arg-type]  # typed for no arguments
def embed(request: HttpRequest, public_id: str) -> HttpResponse:
    """Any site may frame this one page. It has nothing to press, and nothing of the viewer's."""
    tournament = access.tournament_to_watch(public_id)
    context = {"tournament": tournament, "live": snapshots.bracket_snapshot(tournament)}
    return render(request, "tournaments/embed.html", context)


@require_safe
def tables(request: HttpRequest, public_id: str) -> HttpResponse:
    tied = tied_table(request, access.tournament_to_watch(public_id))
    if tied is not None and "all" not in request.GET:
        return redirect("table", public_id, tied)
    return _live_page(request, public_id, "tables", snapshots.tables_snapshot)


@require_safe
def table(request: HttpRequest, public_id: str, table: int) -> HttpResponse:
    tournament = access.tournament_to_watch(public_id)
    context = _context(request, tournament) | {"live": snapshots.table_snapshot(tournament, table)}
    context |= {"tab": "tables", "table": table, "tied": tied_table(request, tournament) == table}
    return render(request, "tournaments/table.html", context)


@require_safe
def find(request: HttpRequest, public_id: str) -> HttpResponse:
    return _live_page(request, public_id, "find", snapshots.find_snapshot)


@require_safe
def tv(request: HttpRequest, public_id: str) -> HttpResponse:
    tournament = access.tournament_to_watch(public_id)
    context = {"tournament": tournament, "live": snapshots.tv_snapshot(tournament)}
    context |= {"find_link": share(request, reverse("find", args=[public_id]))}
    return render(request, "tournaments/tv.html", context)


@require_safe
def podium(request: HttpRequest, public_id: str) -> HttpResponse:
    return _live_page(request, public_id, "podium", snapshots.standings_snapshot)


@require_safe
def print_bracket(request: HttpRequest, public_id: str) -> HttpResponse:
    tournament = access.tournament_to_watch(public_id)
    pages = [
        (view, tree)
        for view in stage_views(tournament, entrant_lines(tournament))
        for tree in (sheets(view.cards) if view.is_tree else [None])
    ]
    context = _context(request, tournament) | {"sheets": pages}
    return render(request, "tournaments/print.html", context)


@require_safe
def certificate(request: HttpRequest, public_id: str) -> HttpResponse:
    tournament = access.tournament_to_watch(public_id)
    entrants = entrant_lines(tournament)
    if not (holders := champions(entrants)):
        return redirect("podium", public_id)
    field = sum(entrant.drawn for entrant in entrants)
    context = {"tournament": tournament, "champions": holders, "field": field}
    return render(request, "tournaments/certificate.html", context)


def _live_page(
    request: HttpRequest, public_id: str, page: str, snapshot: Callable[[Tournament], Snapshot]
) -> HttpResponse:
    tournament = access.tournament_to_watch(public_id)
    context = _context(request, tournament) | {"live": snapshot(tournament), "tab": page}
    return render(request, f"tournaments/{page}.html", context)


def _context(request: HttpRequest, tournament: Tournament) -> dict[str, Any]:
    visitor = access.Visitor.of(request)
    organises = visitor.organises(tournament)
    return {
        "tournament": tournament,
        "organises": organises,
        "keeps_score": organises or visitor.link_for(tournament) is not None,
        "watch_link": share(request, tournament.get_absolute_url()),
    }
