"""What anyone may see of a tournament."""

from collections.abc import Callable
from typing import Any

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_safe

from splinkscore.models import ScorekeeperLink, Tournament
from splinkscore.queries.bracket import sheets
from splinkscore.queries.entrants import entrant_lines
from splinkscore.queries.fixtures import fixture_cards
from splinkscore.queries.listings import public_tournaments
from splinkscore.web import access
from splinkscore.web.device import Device
from splinkscore.web.live.snapshot import Snapshot
from splinkscore.web.sharing import share
from splinkscore.web.tournaments import snapshots

PAGE_SIZE = 24


@require_safe
def index(request: HttpRequest) -> HttpResponse:
    page = Paginator(public_tournaments(), PAGE_SIZE).get_page(request.GET.get("page"))
    return render(request, "tournaments/index.html", {"page": page})


@require_safe
def bracket(request: HttpRequest, public_id: str) -> HttpResponse:
    return _live_page(request, public_id, "bracket", snapshots.bracket_snapshot)


@require_safe
def tables(request: HttpRequest, public_id: str) -> HttpResponse:
    return _live_page(request, public_id, "tables", snapshots.tables_snapshot)


@require_safe
def podium(request: HttpRequest, public_id: str) -> HttpResponse:
    return _live_page(request, public_id, "podium", snapshots.standings_snapshot)


@require_safe
def print_bracket(request: HttpRequest, public_id: str) -> HttpResponse:
    tournament = access.tournament_to_watch(public_id)
    cards = fixture_cards(tournament.stages.get(), entrant_lines(tournament))
    context = _context(request, tournament) | {"sheets": sheets(cards)}
    return render(request, "tournaments/print.html", context)


@require_safe
def certificate(request: HttpRequest, public_id: str) -> HttpResponse:
    tournament = access.tournament_to_watch(public_id)
    entrants = entrant_lines(tournament)
    champion = next((entrant for entrant in entrants if entrant.place == 1), None)
    if champion is None:
        return redirect("podium", public_id)
    context = {"tournament": tournament, "champion": champion, "field": len(entrants)}
    return render(request, "tournaments/certificate.html", context)


@require_safe
def open_scorekeeper_link(request: HttpRequest, key: str) -> HttpResponse:
    link = get_object_or_404(ScorekeeperLink, key=key, revoked_at=None)
    Device(request.session).admit_by_link(link)
    return redirect("tables", link.tournament.public_id)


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
