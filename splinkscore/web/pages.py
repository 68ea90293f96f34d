"""The front page, the rules, and the health check."""

from django.db import DatabaseError
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST, require_safe

from splinkscore.games import DEFAULT_GAME, GAMES
from splinkscore.models import Club, ScorekeeperLink, Tournament
from splinkscore.queries.nights.lists import demo_night
from splinkscore.queries.rooms import room_in_play
from splinkscore.queries.seasons.titles import seasons
from splinkscore.queries.tournaments import lists
from splinkscore.server_state import server
from splinkscore.storage.outages import has_room
from splinkscore.web import access
from splinkscore.web.matches.casual import recent_matches

SHOWN = 6


@require_safe
def home(request: HttpRequest) -> HttpResponse:
    visitor = access.Visitor.of(request)
    device = visitor.device
    keeping = ScorekeeperLink.objects.filter(public_id__in=device.links, revoked_at=None)
    demo = lists.tournaments().filter(is_demo=True, club=None)
    context = {
        "main_game": DEFAULT_GAME,
        "other_games": [game for game in GAMES.values() if game is not DEFAULT_GAME],
        "in_play": room_in_play(device.rooms),
        "clubs": visitor.clubs().order_by("-pk")[:SHOWN],
        "recent": recent_matches(visitor, SHOWN),
        "demo_club": Club.objects.filter(is_demo=True).first() if server.shows_demo else None,
        "demo_night": demo_night() if server.shows_demo else None,
        "keeping": Tournament.objects.filter(pk__in=keeping.values("tournament")).exclude(
            status=Tournament.Status.FINISHED
        ),
        "tournaments": lists.public_tournaments()[:SHOWN],
        "demo": demo[:SHOWN] if server.shows_demo else [],
        "demo_season": seasons().filter(is_demo=True).first() if server.shows_demo else None,
    }
    return render(request, "home.html", context)


@require_POST
def try_demo(request: HttpRequest) -> HttpResponse:
    """Makes the visitor a scorekeeper at the demo event."""
    links = ScorekeeperLink.objects.filter(tournament__is_demo=True)
    if not server.shows_demo or not (link := links.last()):
        raise Http404
    return redirect(link)


@require_safe
def rules(request: HttpRequest, game: str) -> HttpResponse:
    if game not in GAMES:
        raise Http404
    return render(
        request, f"games/{game}/rules.html", {"game": GAMES[game], "games": GAMES.values()}
    )


@require_safe
def health(request: HttpRequest) -> HttpResponse:
    try:
        Tournament.objects.exists()
    except DatabaseError:
        return HttpResponse("no database\n", "text/plain", status=503)
    if not has_room():
        return HttpResponse("cannot write: the disk is full\n", "text/plain", status=503)
    return HttpResponse("ok\n", "text/plain")
