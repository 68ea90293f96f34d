"""“Keep these players”: from a casual match to a club."""

from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from splinkscore.models import Match
from splinkscore.names import likeness
from splinkscore.queries.clubs.matches import free_matches
from splinkscore.services.clubs.names import people_named
from splinkscore.services.clubs.seats import is_stand_in
from splinkscore.services.clubs.taking_in import count_room_for, take_in
from splinkscore.web import access
from splinkscore.web.clubs.forms import KeepForm
from splinkscore.web.clubs.setup import found_club
from splinkscore.web.forms import refusals_on

MOST_EARLIER = 50


def keep(request: HttpRequest, public_id: str) -> HttpResponse:
    visitor = access.Visitor.of(request)
    match = access.match_to_keep(visitor, public_id)
    if match.club:
        return redirect(match.club)
    own = access.matches_to_take_in(visitor, match.room).exclude(pk=match.pk)
    earlier = list(own.filter(rounds_played__gt=0).with_sides().order_by("-pk")[:MOST_EARLIER])
    clubs = visitor.kept_clubs()
    form = KeepForm(clubs, [each.public_id for each in earlier], request.POST or None)
    # One that is on someone's public record stays there, and only its players are kept.
    movable = free_matches().filter(pk=match.pk).exists() and match.owner in (None, visitor.user)
    if form.is_valid():
        chosen = [each for each in earlier if each.public_id in form.cleaned_data["earlier"]]
        with refusals_on(form), transaction.atomic():
            name = form.cleaned_data["name"] or form.unnamed
            club = form.cleaned_data["club"] or found_club(request, name, [])
            take_in(club, [match, *chosen] if movable else chosen)
            people_named(club, _names(match))
            if match.room:
                count_room_for(club, match.room)
            messages.success(request, _("Kept. Next time, just tap who is here."))
            return redirect(club)
    ticked = form["earlier"].value() if form.is_bound else _with_same_people(match, earlier)
    context = {"match": match, "names": _names(match), "form": form, "movable": movable}
    context |= {"has_clubs": clubs.exists(), "earlier": earlier, "ticked": ticked}
    return render(request, "clubs/keep.html", context)


def _names(match: Match) -> list[str]:
    players = [seat.player for seat in match.seats]
    names = [player.name for player in players if not (player.bot_level or player.private_name)]
    return [name for name in names if not (match.room_id and is_stand_in(name))]


def _with_same_people(match: Match, earlier: list[Match]) -> list[str]:
    """Those in which at least half of the players are this match's."""
    known = set(map(likeness, _names(match)))
    return [
        each.public_id
        for each in earlier
        if 2 * sum(likeness(name) in known for name in _names(each)) >= len(_names(each))
    ]
