"""The ratings, and the public record of a player or a pair."""

from collections.abc import Sequence
from typing import Any

from django.core.paginator import Paginator
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from splinkscore.games import DEFAULT_GAME, GAMES
from splinkscore.models import Entrant
from splinkscore.models.profiles import Profile
from splinkscore.models.records import Result
from splinkscore.queries.players import matches, partners_and_rivals
from splinkscore.queries.players.public_names import lineups_of
from splinkscore.queries.players.ratings import rating_list
from splinkscore.queries.players.record import games_played, lineup_of, record, results_of
from splinkscore.server_state import server
from splinkscore.services.players.records.worker import wait_for_records
from splinkscore.storage.reading import one_moment
from splinkscore.web import access

PLAYERS_A_PAGE = 50
MATCHES_A_PAGE = 10


@require_safe
def index(request: HttpRequest) -> HttpResponse:
    wait_for_records()
    game, demo = GAMES.get(request.GET.get("game", ""), DEFAULT_GAME), access.wants_demo(request)
    ratings = rating_list(game, demo=demo, name=request.GET.get("q", ""))
    context = {
        "page": Paginator(ratings, PLAYERS_A_PAGE).get_page(request.GET.get("page")),
        "game": game,
        "games": GAMES.values(),
        "demo": demo,
        "has_demo": server.shows_demo,
    }
    return render(request, "players/index.html", context)


@require_safe
def profile(request: HttpRequest, public_id: str) -> HttpResponse:
    user = access.account(request.user)
    wait_for_records()
    [player] = access.profiles_to_watch(user, public_id)
    if player.public_id != public_id:
        return redirect(player)
    context = {"profile": player, "manages": access.manages(user, player)}
    return render(request, "players/profile.html", context | _record(request, [player]))


@require_safe
def team(request: HttpRequest, public_id: str, other_id: str) -> HttpResponse:
    wait_for_records()
    pair = access.profiles_to_watch(access.account(request.user), public_id, other_id)
    return render(request, "players/team.html", _record(request, pair))


@require_safe
def head_to_head(request: HttpRequest, public_id: str, other_id: str) -> HttpResponse:
    wait_for_records()
    one, other = access.profiles_to_watch(access.account(request.user), public_id, other_id)
    context = _games(request, [one])
    context |= {"profile": one, "other": other}
    if game := context["game"]:
        own = results_of([one]).filter(game_key=game.key)
        met = partners_and_rivals.meetings(own, other)
        context |= _matches(request, met) | {"score": partners_and_rivals.head_to_head(own, other)}
    return render(request, "players/head_to_head.html", context)


@require_safe
def of_entrant(request: HttpRequest, entrant_id: str) -> HttpResponse:
    """Redirects to an entrant's record, so that a live page can link to it with no look-up."""
    wait_for_records()
    entrant = get_object_or_404(Entrant, public_id=entrant_id)
    lineup = lineups_of(Entrant.objects.filter(pk=entrant.pk)).get(entrant.pk)
    if lineup and lineup.url:
        shown = Profile.objects.public().filter(pk__in=lineup.key)
        if shown.count() == len(lineup.key):
            return redirect(lineup.url)
    detail = _("Records are kept for people who have played at a listed event, unless hidden.")
    context = {"heading": _("%s: no public record") % entrant, "detail": detail}
    return render(request, "error.html", context)


def _games(request: HttpRequest, profiles: Sequence[Profile]) -> dict[str, Any]:
    games = games_played(profiles)
    asked = (game for game in games if game.key == request.GET.get("game"))
    return {"games": games, "game": next(asked, games[0] if games else None)}


@one_moment()
def _record(request: HttpRequest, profiles: Sequence[Profile]) -> dict[str, Any]:
    context = _games(request, profiles)
    context["lineup"] = lineup_of(profiles)
    if game := context["game"]:
        own = results_of(profiles).filter(game_key=game.key)
        context |= _matches(request, own) | {"record": record(profiles, game)}
    return context


def _matches(request: HttpRequest, results: QuerySet[Result]) -> dict[str, Any]:
    pages = Paginator(matches.newest_first(results), MATCHES_A_PAGE)
    page = pages.get_page(request.GET.get("page"))
    return {"page": page, "played_matches": matches.played_matches(page)}
