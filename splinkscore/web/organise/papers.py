"""What an organiser prints and exports."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_safe

from splinkscore.models import Tournament
from splinkscore.queries.tournaments import papers
from splinkscore.queries.tournaments.entrants import entrant_lines
from splinkscore.queries.tournaments.find_me import next_matches
from splinkscore.queries.tournaments.stages import all_cards, stage_views
from splinkscore.web.clubs.links import link_to_follow
from splinkscore.web.organise.decorators import for_organisers
from splinkscore.web.sharing import share
from splinkscore.web.tournaments.downloads import download


@for_organisers
@require_safe
def index(request: HttpRequest, tournament: Tournament) -> HttpResponse:
    return render(request, "organise/papers.html", {"tournament": tournament, "tab": "people"})


@for_organisers
@require_safe
def pairings(request: HttpRequest, tournament: Tournament) -> HttpResponse:
    entrants = entrant_lines(tournament)
    cards = all_cards(stage_views(tournament, entrants))
    context = {
        "tournament": tournament,
        "lines": [
            line for line in next_matches(entrants, cards) if line.card or not line.entrant.place
        ],
        "cards": papers.by_table([card for card in cards if card.is_open]),
        "find_link": link_to_follow(request, tournament, "find"),
    }
    return render(request, "organise/print/pairings.html", context)


@for_organisers
@require_safe
def table_cards(request: HttpRequest, tournament: Tournament) -> HttpResponse:
    links = list(tournament.scorekeeper_links.filter(revoked_at=None))
    chosen = request.GET.get("link", links[-1].public_id if links else "")
    link = next((link for link in links if link.public_id == chosen), None)
    route, key = ("go-keep-table", link.key) if link else ("go-table", tournament.public_id)
    cards = [(n, share(request, reverse(route, args=[key, n]))) for n in papers.tables(tournament)]
    context = {"tournament": tournament, "cards": cards, "links": links, "chosen": link}
    return render(request, "organise/print/table_cards.html", context)


@for_organisers
@require_safe
def score_sheets(request: HttpRequest, tournament: Tournament) -> HttpResponse:
    sheets = papers.score_sheets(tournament, request.GET.get("match"))
    context = {"tournament": tournament, "sheets": sheets}
    return render(request, "organise/print/score_sheets.html", context)


@for_organisers
@require_safe
def export(request: HttpRequest, tournament: Tournament, file: str) -> HttpResponse:
    return download(tournament, file)
