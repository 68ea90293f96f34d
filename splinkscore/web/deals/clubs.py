"""The daily deal among a club's people."""

from datetime import date
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from splinkscore.errors import InvalidInput
from splinkscore.models import Club, Profile
from splinkscore.queries.deals import club_standings
from splinkscore.services.clubs import devices
from splinkscore.web import access
from splinkscore.web.errors import ask_first

CLUBS_SHOWN = 6


def club_tables(visitor: access.Visitor, day: date) -> list[dict[str, Any]]:
    tables = []
    for club in visitor.clubs().order_by("-pk")[:CLUBS_SHOWN]:
        people = club.people.order_by("search_key")
        tables.append(
            {
                "club": club,
                "standings": club_standings(club, day),
                "me": people.filter(devices__who=visitor.device.who).first(),
                "people": people.filter(retired=False),
                "known": people.exclude(devices=None) if visitor.keeps(club) else (),
            }
        )
    return tables


@require_POST
def introduce(request: HttpRequest, public_id: str) -> HttpResponse:
    visitor = access.Visitor.of(request)
    club = access.club_to_watch(visitor, public_id)
    person = _chosen(request, club)
    question = _("This device will play the daily deal as %s. Only a keeper can change that.")
    ask_first(request, question % person)
    visitor.device.identify()
    devices.introduce(club, visitor.device.who, person)
    return redirect("daily")


@require_POST
def forget(request: HttpRequest, public_id: str) -> HttpResponse:
    club = access.club_to_keep(access.Visitor.of(request), public_id)
    person = _chosen(request, club)
    question = _(
        "Each device that plays as %s is asked again who it is, and takes its scores along."
    )
    ask_first(request, question % person)
    devices.forget_devices(club, person)
    messages.success(request, _("No device plays as %s now.") % person)
    return redirect("daily")


def _chosen(request: HttpRequest, club: Club) -> Profile:
    people = {person.public_id: person for person in club.people.all()}
    if person := people.get(request.POST.get("person", "")):
        return person
    raise InvalidInput(_("Choose one of the club’s people. The list may have changed meanwhile."))
