"""Tournament matches played in rooms: the organiser's page, and each player's private one."""

from django.core.paginator import Paginator
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe
from django_htmx.http import HttpResponseClientRefresh
from django_htmx.middleware import HtmxDetails

from splinkscore.models import Entrant, Match, Player, SeatLink, Tournament
from splinkscore.models.profiles import search_key
from splinkscore.queries.rooms import cups_in_progress
from splinkscore.rooms import opening
from splinkscore.services.rooms import lifecycle
from splinkscore.services.rooms.bots import enter_bots
from splinkscore.web import access
from splinkscore.web.device import Device
from splinkscore.web.errors import ask_first
from splinkscore.web.forms import refusals_on
from splinkscore.web.organise.decorators import action, for_organisers, render_tab
from splinkscore.web.rooms.forms import BotsForm
from splinkscore.web.sharing import share

LINKS_A_PAGE = 24
MATCHES_SHOWN = 64


@for_organisers
def online(request: HttpRequest, tournament: Tournament) -> HttpResponse:
    form = BotsForm(tournament.game, request.POST or None)
    if form.is_valid():
        with refusals_on(form):
            enter_bots(tournament, [form.cleaned_data["level"]] * form.cleaned_data["count"])
            return redirect("entrants", tournament.public_id)
    people = Player.objects.filter(
        memberships__team__entrants__tournament=tournament, bot_level=None
    )
    by_name = sorted(people, key=lambda player: (search_key(player.name), player.pk))
    page = Paginator(by_name, LINKS_A_PAGE).get_page(request.GET.get("page"))
    links = lifecycle.seat_links(tournament, list(page))
    context = {
        "form": form,
        "page": page,
        "links": [(link, share(request, link.get_absolute_url())) for link in links],
        "matches": _open_matches(tournament).select_related("room")[:MATCHES_SHOWN],
    }
    return render_tab(request, tournament, "people", "rooms/online.html", context)


@action("online")
def set_online(request: HttpRequest, tournament: Tournament) -> None:
    lifecycle.set_online(tournament, "online" in request.POST)


@action("online")
def send_to_room(request: HttpRequest, tournament: Tournament, match_id: str) -> str:
    matches = Match.objects.with_sides().filter(fixture__stage__tournament=tournament)
    opening.for_fixture(get_object_or_404(matches, public_id=match_id))
    return _("The room is open. Its players get in by their own links.")


@action("online")
def replace_link(request: HttpRequest, tournament: Tournament, link_id: str) -> str:
    link = get_object_or_404(tournament.seat_links, public_id=link_id)
    question = _("%s’s link stops working, even in mid-round. Give them the new one.")
    ask_first(request, question % link.player)
    lifecycle.revoke_seat_link(link)
    return _("%s has a new link. The old one no longer works.") % link.player


@require_safe
def open_seat_link(request: HttpRequest, key: str) -> HttpResponse:
    link = get_object_or_404(SeatLink, key=key)
    Device(request.session).admit_to_seat(link)
    return redirect("seat", link.public_id)


@never_cache
def seat(request: HttpRequest, public_id: str) -> HttpResponse:
    """A player's private page, which shows their current match. A POST enters its room."""
    polling = bool(HtmxDetails(request))
    if polling and not SeatLink.objects.filter(public_id=public_id).exists():
        return HttpResponseClientRefresh()
    link = access.own_seat_link(access.Visitor.of(request), public_id)
    tournament = link.tournament
    own = _open_matches(tournament).filter(sides__seats__player=link.player, sides__withdrawn=False)
    match = own.first()
    digital = match and (
        tournament.online
        or Match.objects.filter(fixture=match.fixture_id).exclude(room=None).exists()
        or any(seat.player.bot_level for seat in match.seats)
    )
    if request.method == "POST":
        if not (match and digital):
            return redirect("seat", public_id)
        Device(request.session).admit_to_seat(link)
        return redirect(link.address_in(opening.for_fixture(match)))
    entrants = Entrant.objects.filter(tournament=tournament, team__members__player=link.player)
    context = {
        "link": link,
        "tournament": tournament,
        "entrant": entrants.first(),
        "match": match,
        "digital": digital,
        "in_cup": link in cups_in_progress([public_id]),
    }
    return render(request, "rooms/seat.html" + ("#call" if polling else ""), context)


def _open_matches(tournament: Tournament) -> QuerySet[Match]:
    matches = Match.objects.with_sides().filter(fixture__stage__tournament=tournament)
    return matches.filter(status=Match.Status.PLAYING).order_by("fixture")
