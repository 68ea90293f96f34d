"""What everyone in a club sees: its records, its matches and its exports."""

from datetime import timedelta
from typing import Any

from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.views.decorators.http import require_safe

from splinkscore.games import DEFAULT_GAME, GAMES
from splinkscore.games.game import Game
from splinkscore.models import Club, Match, Tournament
from splinkscore.queries.clubs.exports import TABLES
from splinkscore.queries.clubs.form import form_lines
from splinkscore.queries.clubs.highlights import highlights
from splinkscore.queries.clubs.matches import club_matches, symbols_by_person
from splinkscore.queries.nights.lists import nights_of
from splinkscore.rosters.export import as_csv
from splinkscore.services.players.records.worker import wait_for_records
from splinkscore.web import access

MATCHES_A_PAGE = 24
UNFINISHED_SHOWN = 2
TWO_TABLES = 8
"""From this many people on, a night is the first thing that a club is offered."""
ABANDONED_AFTER = timedelta(days=2)


def club_page(request: HttpRequest, club: Club, tab: str, **context: Any) -> HttpResponse:
    """Renders the template called `tab` inside the club's frame."""
    context |= {"club": club, "tab": tab, "keeps": access.Visitor.of(request).keeps(club)}
    context["has_nights"] = club.tournaments.exists() or club.seasons.exists()
    return render(request, f"clubs/{tab}.html", context)


def game_asked(request: HttpRequest, club: Club) -> Game:
    """Or else the one that it played last."""
    key = request.GET.get("game") or club_matches(club).values_list("game_key", flat=True).first()
    return GAMES.get(key or "", DEFAULT_GAME)


@require_safe
def club(request: HttpRequest, public_id: str) -> HttpResponse:
    club = access.club_to_watch(access.Visitor.of(request), public_id)
    wait_for_records()
    game, played = game_asked(request, club), club_matches(club).with_sides()
    records = highlights(club, game)
    finished = played.filter(status=Match.Status.FINISHED, game_key=game.key)
    people = list(club.people.filter(retired=False).order_by("search_key"))
    lately = played.filter(created_at__gt=timezone.now() - ABANDONED_AFTER)
    return club_page(
        request,
        club,
        "records",
        game=game,
        games=GAMES.values(),
        records=records,
        standings=records.this_year if "year" in request.GET else records.all_time,
        form_lines=form_lines(records.all_time),
        people=people,
        nights_in_play=nights_of(club).filter(status=Tournament.Status.PLAYING),
        is_for_nights=len(people) >= TWO_TABLES or club.tournaments.exists(),
        here_last_time=symbols_by_person(club.matches.order_by("pk").last()),
        unfinished=lately.filter(fixture=None).exclude(status=Match.Status.FINISHED)[
            :UNFINISHED_SHOWN
        ],
        last_time=finished.order_by("-finished_at")[:1],
    )


@require_safe
def matches(request: HttpRequest, public_id: str) -> HttpResponse:
    club = access.club_to_watch(access.Visitor.of(request), public_id)
    pages = Paginator(club_matches(club).with_sides(), MATCHES_A_PAGE)
    return club_page(request, club, "matches", page=pages.get_page(request.GET.get("page")))


@require_safe
def export(request: HttpRequest, public_id: str, file: str) -> HttpResponse:
    return download(access.club_to_watch(access.Visitor.of(request), public_id), file)


def download(club: Club, file: str) -> HttpResponse:
    if file not in TABLES:
        raise Http404
    name = "-".join(filter(None, (slugify(club.name, allow_unicode=True), file)))
    headers = {"Content-Disposition": content_disposition_header(True, name)}
    return HttpResponse(as_csv(TABLES[file](club)), "text/csv; charset=utf-8", headers=headers)
