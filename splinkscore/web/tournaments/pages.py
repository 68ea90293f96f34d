"""The list of tournaments, and what anyone may print of one."""

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe

from splinkscore.queries.tournaments.bracket import sheets
from splinkscore.queries.tournaments.entrants import champions, entrant_lines
from splinkscore.queries.tournaments.lists import public_tournaments
from splinkscore.queries.tournaments.stages import stage_views
from splinkscore.server_state import server
from splinkscore.web import access
from splinkscore.web.clubs.links import link_to_follow

PAGE_SIZE = 24


@require_safe
def index(request: HttpRequest) -> HttpResponse:
    page = Paginator(public_tournaments(), PAGE_SIZE).get_page(request.GET.get("page"))
    return render(request, "tournaments/index.html", {"page": page, "demo": server.shows_demo})


@require_safe
def print_bracket(request: HttpRequest, public_id: str) -> HttpResponse:
    tournament = access.tournament_to_watch(access.Visitor.of(request), public_id)
    pages = [
        (view, tree)
        for view in stage_views(tournament, entrant_lines(tournament))
        for tree in (sheets(view.cards) if view.is_tree else [None])
    ]
    link = link_to_follow(request, tournament)
    context = {"tournament": tournament, "sheets": pages, "watch_link": link}
    return render(request, "tournaments/print.html", context)


@require_safe
def certificate(request: HttpRequest, public_id: str) -> HttpResponse:
    tournament = access.tournament_to_watch(access.Visitor.of(request), public_id)
    entrants = entrant_lines(tournament)
    if not (holders := champions(entrants)):
        return redirect("podium", public_id)
    field = sum(entrant.drawn for entrant in entrants)
    context = {"tournament": tournament, "champions": holders, "field": field}
    return render(request, "tournaments/certificate.html", context)
