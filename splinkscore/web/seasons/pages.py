"""What anyone may see of the seasons."""

from collections import defaultdict
from typing import Any

from django.core.paginator import Paginator
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe

from splinkscore.models.profiles import search_key
from splinkscore.models.seasons import Season
from splinkscore.queries.seasons import titles
from splinkscore.queries.seasons.leaderboard import leaderboard
from splinkscore.queries.seasons.leagues import current_league, leagues_of
from splinkscore.queries.tournaments.lists import field_size
from splinkscore.rankings.points import points
from splinkscore.rankings.qualifying import TIEBREAKS
from splinkscore.server_state import server
from splinkscore.services.players.records.worker import wait_for_records
from splinkscore.web import access

SEASONS_A_PAGE = 12
LINES_A_PAGE = 50
FIELDS = (4, 8, 16, 32, 64)
PLACES = (1, 2, 3, 4, 5, 9, 17, 33)


@require_safe
def index(request: HttpRequest) -> HttpResponse:
    return render(request, "seasons/index.html", _honours(request, titles.seasons()))


@require_safe
def hall_of_fame(request: HttpRequest) -> HttpResponse:
    won = titles.seasons_on_record().filter(
        pk__in=Season.objects.filter(events__tournament__status="finished", events__accepted=True)
    )
    return render(request, "seasons/hall_of_fame.html", _honours(request, won))


@require_safe
def season(request: HttpRequest, public_id: str) -> HttpResponse:
    season = access.season_to_watch(access.Visitor.of(request), public_id)
    wait_for_records()
    everyone, regions = leaderboard(season), list(season.regions.all())
    region = next((r for r in regions if r.public_id == request.GET.get("region")), None)
    sought = search_key(request.GET.get("q", ""))
    lines = [line for line in everyone if region in (None, line.region)]
    if sought:
        lines = [line for line in lines if sought in search_key(line.lineup.all_names)]
    context: dict[str, Any] = {
        "page": Paginator(lines, LINES_A_PAGE).get_page(request.GET.get("page")),
        "begun": bool(everyone),
        "regions": regions,
        "region": region,
        "honours": titles.hall_of_fame([season])[0],
    }
    page = "seasons/leaderboard.html"
    if club := season.club:
        page = "seasons/league.html"
        context |= {
            "nights": season.events.shown().select_related("tournament").reverse(),
            "others": leagues_of(club).exclude(pk=season.pk),
            "running": current_league(club),
            "tiebreaks": TIEBREAKS,
        }
    return render(request, page, frame(request, season, "points") | context)


@require_safe
def events(request: HttpRequest, public_id: str) -> HttpResponse:
    season = access.season_to_watch(access.Visitor.of(request), public_id)
    if season.club:  # its one page has its nights and rules
        return redirect(season)
    wait_for_records()
    held = season.events.public().select_related("tournament", "region")
    held = held.annotate(size=field_size("tournament")).order_by("tournament__date", "pk")
    winners = defaultdict(list)
    for title in titles.hall_of_fame([season])[0].local:
        winners[title.tournament].append(title.holder.name)
    regions: dict[Any, list[Any]] = {region: [] for region in season.regions.all()}
    for event in held:
        regions[event.region].append((event, winners[event.tournament]))
    context = frame(request, season, "events") | {"regions": regions.items()}
    return render(request, "seasons/events.html", context)


@require_safe
def rules(request: HttpRequest, public_id: str) -> HttpResponse:
    season = access.season_to_watch(access.Visitor.of(request), public_id)
    if season.club:
        return redirect(season)
    regions = list(season.regions.all())
    context = {
        "fields": FIELDS,
        "scale": [(p, [points(p, size) if p <= size else None for size in FIELDS]) for p in PLACES],
        "tiebreaks": TIEBREAKS,
        "regions": regions,
        "open_places": season.final_size - sum(region.places for region in regions),
    }
    return render(request, "seasons/rules.html", frame(request, season, "rules") | context)


def frame(request: HttpRequest, season: Season, tab: str) -> dict[str, Any]:
    owns = access.runs_season(access.Visitor.of(request), season)
    if season.club:
        return {"season": season, "club": season.club, "tab": "league", "keeps": owns}
    return {"season": season, "tab": tab, "owns": owns}


def _honours(request: HttpRequest, seasons: QuerySet[Season]) -> dict[str, Any]:
    wait_for_records()
    pages = Paginator(seasons.filter(is_demo=False), SEASONS_A_PAGE)
    page = pages.get_page(request.GET.get("page"))
    demo = seasons.filter(is_demo=True) if server.shows_demo else []
    return {"page": page, "real": titles.hall_of_fame(page), "demo": titles.hall_of_fame(demo)}
