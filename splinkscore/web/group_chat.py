"""A result or a table as text and as a picture.

The browser draws the picture (`group_chat.js`). It has fonts for its owner's friends' names in any
script, which a server may not.
"""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_safe

from splinkscore.queries.group_chat import Summary, result_summary, season_summary
from splinkscore.queries.nights.lists import night_stage
from splinkscore.services.players.records.worker import wait_for_records
from splinkscore.web import access


@require_safe
def result(request: HttpRequest, public_id: str) -> HttpResponse:
    tournament = access.tournament_to_watch(access.Visitor.of(request), public_id)
    back = "night" if tournament.club and night_stage(tournament) else "podium"
    return _page(request, result_summary(tournament), reverse(back, args=[public_id]))


@require_safe
def season(request: HttpRequest, public_id: str) -> HttpResponse:
    season = access.season_to_watch(access.Visitor.of(request), public_id)
    wait_for_records()
    return _page(request, season_summary(season), season.get_absolute_url())


def _page(request: HttpRequest, summary: Summary, back: str) -> HttpResponse:
    drawn = {name: getattr(summary, name) for name in ("owner", "name", "note", "lines", "more")}
    return render(request, "group_chat.html", {"summary": summary, "drawn": drawn, "back": back})
