"""Adding, renaming, merging and retiring a club's people."""

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from splinkscore.models import Club, Profile
from splinkscore.services.clubs import people
from splinkscore.services.clubs.names import lock_club, people_named
from splinkscore.web import access
from splinkscore.web.clubs.forms import PeopleForm, PersonForm
from splinkscore.web.clubs.pages import club_page
from splinkscore.web.edits import saving
from splinkscore.web.errors import confirmed
from splinkscore.web.forms import refusals_on


def everyone(request: HttpRequest, public_id: str) -> HttpResponse:
    club = access.club_to_keep(access.Visitor.of(request), public_id)
    form = PeopleForm(request.POST or None)
    if form.is_valid():
        with refusals_on(form):
            people_named(club, form.cleaned_data["people"])
            return redirect("club-people", public_id)
    listed = club.people.order_by("retired", "search_key")
    return club_page(request, club, "people", form=form, people=listed)


def person(request: HttpRequest, public_id: str, person_id: str) -> HttpResponse:
    club, person = _open(request, public_id, person_id)
    with saving(request) as posted:
        if posted:
            person = get_object_or_404(lock_club(club).people, pk=person.pk)
        form = PersonForm(person, request.POST or None)
        if form.is_valid():
            with refusals_on(form):
                people.change_person(club, person, form.cleaned_data)
                messages.success(request, _("Saved."))
                return redirect("club-people", public_id)
    others = club.people.exclude(pk=person.pk).order_by("search_key")
    return club_page(request, club, "person", person=person, form=form, others=others)


@require_POST
def merge(request: HttpRequest, public_id: str, person_id: str) -> HttpResponse:
    club, person = _open(request, public_id, person_id)
    known = {each.public_id: each for each in club.people.all()}
    if not (keep := known.get(request.POST.get("keep", ""))):
        raise Http404
    people.merge_people(club, keep, person, confirm=confirmed(request))
    messages.success(request, _("%(other)s is now %(keep)s.") % {"other": person, "keep": keep})
    return redirect("club-people", public_id)


@require_POST
def remove(request: HttpRequest, public_id: str, person_id: str) -> HttpResponse:
    people.remove_person(*_open(request, public_id, person_id))
    return redirect("club-people", public_id)


def _open(request: HttpRequest, public_id: str, person_id: str) -> tuple[Club, Profile]:
    club = access.club_to_keep(access.Visitor.of(request), public_id)
    return club, get_object_or_404(club.people, public_id=person_id)
