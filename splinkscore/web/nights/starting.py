"""A club's list of nights, and starting the next."""

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe

from splinkscore.games import GAMES
from splinkscore.queries.nights.lists import nights_of
from splinkscore.services.nights.again import setup_like
from splinkscore.services.nights.setup import last_setup
from splinkscore.services.nights.starting import start_night
from splinkscore.web import access
from splinkscore.web.clubs.pages import club_page
from splinkscore.web.errors import confirmed
from splinkscore.web.forms import refusals_on
from splinkscore.web.middleware.submissions import submission_of
from splinkscore.web.nights.forms import NightForm
from splinkscore.web.organise.lookups import author
from splinkscore.web.rate_limits import NEW_NIGHTS

NIGHTS_A_PAGE = 24


@require_safe
def index(request: HttpRequest, public_id: str) -> HttpResponse:
    club = access.club_to_watch(access.Visitor.of(request), public_id)
    page = Paginator(nights_of(club), NIGHTS_A_PAGE).get_page(request.GET.get("page"))
    return club_page(request, club, "nights", page=page)


def new(request: HttpRequest, public_id: str) -> HttpResponse:
    club = access.club_to_keep(access.Visitor.of(request), public_id)
    game = GAMES.get(request.GET.get("game", ""))
    like = club.tournaments.filter(places_only=False, public_id=request.GET.get("like", "")).first()
    copied = setup_like(like) if like and game in (None, like.game) else None
    setup = copied or last_setup(club, game)
    form = NightForm(club, setup, request.POST or None)
    form.initial["who"] = request.GET.getlist("who")
    if form.is_valid():
        NEW_NIGHTS.spend(request)
        with refusals_on(form):
            night = start_night(
                club,
                form.names(),
                form.setup(),
                author=author(request),
                submission=submission_of(request),
                confirm=confirmed(request),
            )
            return redirect("night", night.public_id)
    context = {"club": club, "form": form, "setup": setup, "games": GAMES.values()}
    context["like"] = copied and like
    return render(request, "nights/new.html", context)
