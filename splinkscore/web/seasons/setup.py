"""Making a season, and changing its details and regions."""

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from splinkscore.games import DEFAULT_GAME, GAMES
from splinkscore.services.seasons import ending, setup
from splinkscore.web import access
from splinkscore.web.edits import saving
from splinkscore.web.errors import ask_first, confirmed, reporting
from splinkscore.web.forms import refusals_on
from splinkscore.web.middleware.submissions import submission_of
from splinkscore.web.seasons.decorators import signed_in_or_in_club
from splinkscore.web.seasons.forms import NewSeasonForm, RegionForm, terms_form
from splinkscore.web.seasons.pages import frame


@login_required
def new(request: HttpRequest) -> HttpResponse:
    user, game = access.organiser(request), GAMES.get(request.GET.get("game", ""), DEFAULT_GAME)
    form = NewSeasonForm(game, request.POST or None)
    if form.is_valid():
        with refusals_on(form):
            season = setup.create_season(
                user,
                game,
                form.terms(),
                form.region_list(),
                team_size=form.cleaned_data["team_size"],
                submission=submission_of(request),
            )
            return redirect("run-season", season.public_id)
    context = {"form": form, "game": game, "games": GAMES.values()}
    return render(request, "seasons/new.html", context)


@signed_in_or_in_club
def terms(request: HttpRequest, public_id: str) -> HttpResponse:
    season = access.season_to_run(access.Visitor.of(request), public_id)
    with saving(request) as posted:
        season = setup.lock_season(season) if posted else season
        form = terms_form(season, request.POST or None)
        form.remember()
        if form.is_valid():
            with refusals_on(form):
                setup.update_season(season, form.terms())
                messages.success(request, _("Saved."))
                return redirect("season" if season.club_id else "season-terms", public_id)
    page = "seasons/league_terms.html" if season.club_id else "seasons/terms.html"
    return render(request, page, frame(request, season, "run") | {"form": form})


@signed_in_or_in_club
def region(request: HttpRequest, public_id: str, region_id: str | None = None) -> HttpResponse:
    season = access.season_to_run(access.Visitor.of(request), public_id)
    with saving(request) as posted:
        season = setup.lock_season(season) if posted else season
        found = get_object_or_404(season.regions, public_id=region_id) if region_id else None
        initial = {"name": found.name, "places": found.places} if found else None
        form = RegionForm(request.POST or None, initial=initial)
        form.remember()
        if form.is_valid():
            with refusals_on(form):
                setup.save_region(season, **form.cleaned_data, region=found)
                return redirect("season-terms", public_id)
    return render(request, "seasons/region.html", {"season": season, "region": found, "form": form})


@signed_in_or_in_club
@require_POST
def remove_region(request: HttpRequest, public_id: str, region_id: str) -> HttpResponse:
    season = access.season_to_run(access.Visitor.of(request), public_id)
    found = get_object_or_404(season.regions, public_id=region_id)
    if not found.events.exists():
        ask_first(request, _("The region %s will be removed, with the places kept for it.") % found)
    with reporting(request, _("Removed %s.") % found):
        setup.remove_region(found)
    return redirect("season-terms", public_id)


@signed_in_or_in_club
@require_POST
def delete(request: HttpRequest, public_id: str) -> HttpResponse:
    season = access.season_to_run(access.Visitor.of(request), public_id)
    ending.delete_season(season, erase="erase" in request.POST, confirm=confirmed(request))
    messages.success(request, _("“%s” is deleted.") % season)
    return redirect("club-league", season.club.public_id) if season.club else redirect("seasons")


@signed_in_or_in_club
@require_POST
def close(request: HttpRequest, public_id: str) -> HttpResponse:
    season = access.season_to_run(access.Visitor.of(request), public_id)
    with reporting(request):
        if "undo" in request.POST:
            ending.reopen(season)
        else:
            ending.close(season, confirm=confirmed(request))
            return redirect(season)
    return redirect("run-season", public_id)
