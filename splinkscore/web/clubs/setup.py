"""Listing, making, sharing, renaming and deleting clubs."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from splinkscore.models import Club
from splinkscore.services.clubs import setup
from splinkscore.services.clubs.names import lock_club
from splinkscore.web import access
from splinkscore.web.clubs.forms import ClubNameForm, NewClubForm
from splinkscore.web.clubs.pages import club_page
from splinkscore.web.edits import saving
from splinkscore.web.errors import confirmed
from splinkscore.web.forms import refusals_on
from splinkscore.web.rate_limits import Rate
from splinkscore.web.sharing import share

NEW_CLUBS = Rate("clubs", most=60, minutes=10)


def index(request: HttpRequest) -> HttpResponse:
    form = NewClubForm(request.POST or None)
    if form.is_valid():
        with refusals_on(form):
            return redirect(found_club(request, **form.cleaned_data))
    clubs = access.Visitor.of(request).clubs().order_by("name")
    return render(request, "clubs/index.html", {"form": form, "clubs": clubs})


def found_club(request: HttpRequest, name: str, people: list[str]) -> Club:
    visitor = access.Visitor.of(request)
    NEW_CLUBS.spend(request)
    club = setup.create_club(name, people, owner=visitor.user)
    visitor.device.admit_to_club(club.keep_key)
    return club


@require_safe
@never_cache
def sharing(request: HttpRequest, public_id: str) -> HttpResponse:
    club = access.club_to_watch(access.Visitor.of(request), public_id)
    return _sharing_page(request, club, ClubNameForm(club))


@require_POST
def rename(request: HttpRequest, public_id: str) -> HttpResponse:
    club = access.club_to_keep(access.Visitor.of(request), public_id)
    with saving(request):
        form = ClubNameForm(lock_club(club), request.POST)
        if form.is_valid():
            setup.rename_club(club, form.cleaned_data["name"])
            messages.success(request, _("Saved."))
            return redirect("club-share", public_id)
    return _sharing_page(request, club, form)


def _sharing_page(request: HttpRequest, club: Club, form: ClubNameForm) -> HttpResponse:
    visitor = access.Visitor.of(request)
    return club_page(
        request,
        club,
        "share",
        form=form,
        owns=visitor.owns(club),
        watch_link=share(request, club.watch_path),
        keep_link=share(request, club.keep_path) if visitor.keeps(club) else None,
    )


@require_POST
def delete(request: HttpRequest, public_id: str) -> HttpResponse:
    club = access.club_to_keep(access.Visitor.of(request), public_id)
    setup.delete_club(club, confirm=confirmed(request))
    messages.success(request, _("“%s” is deleted.") % club)
    return redirect("clubs")


@require_POST
def delete_match(request: HttpRequest, public_id: str, match_id: str) -> HttpResponse:
    club = access.club_to_keep(access.Visitor.of(request), public_id)
    match = get_object_or_404(club.matches, public_id=match_id)
    setup.delete_match(match, confirm=confirmed(request))
    messages.success(request, _("The match is deleted."))
    return redirect("club-matches", public_id)
