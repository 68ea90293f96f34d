"""A set deal's page: playing it, the result, and how others did."""

from datetime import date
from typing import Any

from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from splinkscore.games import DEFAULT_GAME
from splinkscore.models import Attempt, Deal
from splinkscore.queries import deals
from splinkscore.rooms import set_deals
from splinkscore.web import access
from splinkscore.web.deals.clubs import club_tables
from splinkscore.web.deals.results import given_name, result_text, verdict
from splinkscore.web.device import Device
from splinkscore.web.forms import refusals_on
from splinkscore.web.rooms.after_round import own_seats, round_to_watch
from splinkscore.web.rooms.forms import NameForm
from splinkscore.web.rooms.pages import spend_on_room
from splinkscore.web.sharing import share

DAYS_SHOWN = 7


@never_cache
def daily(request: HttpRequest, day: str | None = None) -> HttpResponse:
    """With no day it is today's, even for a form that was loaded before midnight."""
    if not (named := deals.day_named(day)):
        detail = _("Today’s deal is open, and so are those of the last %d days.") % deals.DAYS_BACK
        context = {"heading": _("There is no deal for that day"), "detail": detail}
        return render(request, "error.html", context, status=404)
    return _open(request, Deal.objects.filter(day=named).first(), named)


@never_cache
def challenge(request: HttpRequest, public_id: str) -> HttpResponse:
    """To its owner, a try's result. To anyone else, the same deal with a score to beat."""
    linked = get_object_or_404(Attempt.objects.select_related("deal"), public_id=public_id)
    return _open(request, linked.deal, linked.deal.day, linked)


@require_POST
def send(request: HttpRequest, public_id: str, number: int) -> HttpResponse:
    visitor = access.Visitor.of(request)
    match, played = round_to_watch(visitor, public_id, number)
    own = {str(seat): seat for seat in own_seats(visitor, match, played)}
    if (seat := own.get(request.POST.get("seat", min(own, default="")))) is None:
        raise PermissionDenied(_("You can send only a round that you played yourself."))
    return redirect(set_deals.challenge(match, played, seat, visitor.device.who))


def _open(
    request: HttpRequest, deal: Deal | None, day: date | None, linked: Attempt | None = None
) -> HttpResponse:
    """A daily deal that nobody has played yet is only a day."""
    device = Device(request.session)
    form = NameForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        with refusals_on(form):
            spend_on_room(request)
            device.player_name = form.cleaned_data["name"] or device.player_name
            name = device.player_name or _("Guest")
            if deal:
                return redirect(set_deals.play(deal, device.who, name, linked))
            if day:
                return redirect(set_deals.play_day(day, device.who, name))
            raise Http404
    context = _own_tries(request, deal, linked) | {
        "form": form,
        "named": bool(device.player_name),
        "day": day,
        "is_today": day == timezone.localdate(),
        "game": deal.game if deal else DEFAULT_GAME,
    }
    if day:
        context |= _calendar(device.who, day)
        context["clubs"] = club_tables(access.Visitor.of(request), day)
    elif deal:
        context["standings"] = deals.challenge_standings(deal)
    return render(request, "deals/deal.html", context)


def _own_tries(request: HttpRequest, deal: Deal | None, linked: Attempt | None) -> dict[str, Any]:
    who = Device(request.session).who
    own = list(deal.attempts.filter(who=who).select_related("deal")) if deal else []
    finished = [one for one in own if one.finished]
    first = next((one for one in own if one.counts), None)
    # The try that counts, unless the address names another, or there is only practice.
    shown = linked if linked in finished else first if first in finished else None
    shown = shown or (finished[-1] if finished else None)
    rival = (
        linked if linked and linked not in own else next((o.rival for o in own if o.rival), None)
    )
    matches = deals.matches_of(filter(None, (shown, rival))) if finished else {}
    return {
        "who": who,
        "first": first,
        "shown": shown,
        "unfinished": next((one for one in own if one.room_id and not one.finished), None),
        "result": shown and result_text(request, shown),
        "reachable": share(request, request.path).reachable,
        "own_match": shown and matches.get(shown.room_id),
        "rival": rival if rival and rival.finished else None,
        "rival_name": rival and (given_name(rival) or _("Your friend")),
        "rival_match": rival and matches.get(rival.room_id),
        "verdict": shown and rival and rival.finished and verdict(shown, rival),
    }


def _calendar(who: str, day: date) -> dict[str, Any]:
    days = deals.recent_days(who, DAYS_SHOWN)
    earlier = min(day, days[-1][0]) - deals.DAY
    return {
        "streak": deals.streak(who),
        "days": days,
        "earlier": deals.day_named(earlier.isoformat()),
        "next_deal": deals.next_midnight(),
    }
