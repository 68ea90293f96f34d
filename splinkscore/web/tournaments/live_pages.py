"""A tournament's public pages that keep themselves up to date."""

from collections.abc import Callable, Hashable
from functools import partial

from csp.decorators import csp_replace
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.loader import render_to_string
from django.views.decorators.clickjacking import xframe_options_exempt
from django.views.decorators.http import require_safe

from splinkscore.models import Tournament
from splinkscore.queries.tournaments.lists import season_address
from splinkscore.queries.tournaments.overview import Overview, overview_of
from splinkscore.web import access
from splinkscore.web.clubs.links import link_to_follow
from splinkscore.web.device import Device
from splinkscore.web.feeds.shared_pages import shared_page
from splinkscore.web.feeds.snapshot import Snapshot
from splinkscore.web.feeds.windows import PAGE, View
from splinkscore.web.tournaments import snapshots
from splinkscore.web.tournaments.event_card import summary
from splinkscore.web.tournaments.tablets import tied_table

MakeSnapshot = Callable[[Overview, View], Snapshot]


@require_safe
def bracket(request: HttpRequest, public_id: str) -> HttpResponse:
    tournament = access.tournament_to_watch(access.Visitor.of(request), public_id)
    return _tab(request, tournament, "bracket", snapshots.bracket_snapshot)


@require_safe
def tables(request: HttpRequest, public_id: str) -> HttpResponse:
    tournament = access.tournament_to_watch(access.Visitor.of(request), public_id)
    if (tied := tied_table(request, tournament)) is not None and not request.GET:
        return redirect("table", public_id, tied)
    return _tab(request, tournament, "tables", snapshots.tables_snapshot)


@require_safe
def table(request: HttpRequest, public_id: str, table: int) -> HttpResponse:
    tournament = access.tournament_to_watch(access.Visitor.of(request), public_id)
    snapshot = partial(snapshots.table_snapshot, table=table)
    tied = tied_table(request, tournament) == table
    context = frame_context(request, tournament) | {"tab": "tables", "table": table, "tied": tied}
    return _page(request, tournament, "table", snapshot, context, has_form=tied)


@require_safe
def find(request: HttpRequest, public_id: str) -> HttpResponse:
    return _tab(
        request,
        access.tournament_to_watch(access.Visitor.of(request), public_id),
        "find",
        snapshots.find_snapshot,
    )


@require_safe
def podium(request: HttpRequest, public_id: str) -> HttpResponse:
    tournament = access.tournament_to_watch(access.Visitor.of(request), public_id)
    return _tab(request, tournament, "podium", snapshots.standings_snapshot)


@require_safe
def tv(request: HttpRequest, public_id: str) -> HttpResponse:
    tournament = access.tournament_to_watch(access.Visitor.of(request), public_id)
    link = link_to_follow(request, tournament, "find")
    return _page(request, tournament, "tv", snapshots.tv_snapshot, {"find_link": link})


@require_safe
@xframe_options_exempt
@csp_replace({"frame-ancestors": ["*"]})  # type: ignore[arg-type]  # typed for no arguments
def embed(request: HttpRequest, public_id: str) -> HttpResponse:
    """Any site may frame this one page. It changes nothing, and has nothing of the viewer's."""
    tournament = access.tournament_to_watch(access.Visitor.of(request), public_id)
    return _page(request, tournament, "embed", snapshots.bracket_snapshot, {})


def _tab(
    request: HttpRequest, tournament: Tournament, name: str, snapshot: MakeSnapshot
) -> HttpResponse:
    context = frame_context(request, tournament) | {"tab": name}
    return _page(request, tournament, name, snapshot, context)


def frame_context(request: HttpRequest, tournament: Tournament) -> dict[str, Hashable]:
    visitor = access.Visitor.of(request)
    organises = visitor.organises(tournament)
    in_club = tournament.club is None or visitor.watches(tournament.club)
    return {
        "organises": organises,
        "keeps_score": organises or visitor.link_for(tournament) is not None,
        "watch_link": link_to_follow(request, tournament),
        "signed_up": bool(Device(request.session).sign_ups(tournament)),
        "season_address": season_address(tournament) if in_club else "",
    }


def _page(
    request: HttpRequest,
    tournament: Tournament,
    name: str,
    snapshot: MakeSnapshot,
    context: dict[str, Hashable],
    *,
    has_form: bool = False,
) -> HttpResponse:
    """`context` must hold all that can differ while the tournament's version stays the same."""

    def render() -> str:
        overview, view = overview_of(tournament.public_id), View(request.GET.urlencode())
        live = {
            "tournament": overview.tournament,
            "live": snapshot(overview, view),
            "summary": summary(overview),
            "search": view.search,
            "searchable": bool(view.search) or len(overview.entrants) > PAGE,
        }
        return render_to_string(f"tournaments/{name}.html", context | live, request)

    if has_form:
        return HttpResponse(render())
    return shared_page(request, tournament.version, tuple(context.values()), render)
