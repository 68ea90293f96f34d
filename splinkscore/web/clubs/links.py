"""The two links that carry a club to another device, and the accounts that it follows."""

import re

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.db.models import Q
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from splinkscore.models import Club, Match, Tournament, keys
from splinkscore.services.clubs import devices, setup
from splinkscore.web import access
from splinkscore.web.errors import ask_first, confirmed
from splinkscore.web.sharing import Shared, share

LEADS_TO = {"match": "open-match", "night": "night"}


@require_safe
@never_cache
def open_link(request: HttpRequest, key: str) -> HttpResponse:
    if not (club := Club.objects.filter(Q(keep_key=key) | Q(watch_key=key)).first()):
        detail = _("It was replaced, or its club was deleted. Ask someone in the club for theirs.")
        context = {"heading": _("This link no longer works"), "detail": detail}
        return render(request, "error.html", context, status=404)
    access.Visitor.of(request).device.admit_to_club(key)
    for name, route in LEADS_TO.items():
        if re.fullmatch(keys.PATTERN, public_id := request.GET.get(name, "")):
            return redirect(route, public_id)
    return redirect(club)


def link_to_follow(
    request: HttpRequest, tournament: Tournament, route: str = "tournament"
) -> Shared:
    """A night has no public address either."""
    club = tournament.club
    if club and access.Visitor.of(request).watches(club):
        return share(request, f"{club.watch_path}?night={tournament.public_id}")
    return share(request, reverse(route, args=[tournament.public_id]))


def link_to_watch(request: HttpRequest, match: Match) -> Shared:
    """A club's match has no public address, so its link is the club's own."""
    club = match.home_club
    if club and access.Visitor.of(request).watches(club):
        return share(request, f"{club.watch_path}?match={match.public_id}")
    return share(request, match.get_absolute_url())


def link_to_score(request: HttpRequest, match: Match) -> Shared:
    """For a casual match, and only for someone who may score it."""
    if match.club:
        return share(request, f"{match.club.keep_path}?match={match.public_id}")
    return share(request, reverse("go-score", args=[match.score_key]))


@require_POST
def replace(request: HttpRequest, public_id: str, link: setup.Link) -> HttpResponse:
    visitor = access.Visitor.of(request)
    club = access.club_to_keep(visitor, public_id)
    if link not in ("keeper", "watch"):
        raise Http404
    club = setup.replace_link(club, link, visitor.user, confirm=confirmed(request))
    visitor.device.admit_to_club(club.keep_key)
    messages.success(request, _("Here is the new link. The old one no longer works."))
    return redirect("club-share", public_id)


@require_POST
@login_required
def follow(request: HttpRequest, public_id: str) -> HttpResponse:
    club = access.club_to_keep(access.Visitor.of(request), public_id)
    setup.add_to_account(access.signed_in(request), Club.objects.filter(pk=club.pk))
    messages.success(request, _("It now follows you wherever you sign in."))
    return redirect("club-share", public_id)


@require_POST
def leave(request: HttpRequest, public_id: str) -> HttpResponse:
    visitor = access.Visitor.of(request)
    club = access.club_to_watch(visitor, public_id)
    ask_first(request, _("To open “%s” again, you will need one of its links.") % club)
    setup.leave_club(club, visitor.user)
    devices.forget_device(club, visitor.device.who)
    visitor.device.forget_club(club)
    return redirect("clubs")


def bring_along(request: HttpRequest) -> None:
    """On signing in: what this device keeps follows the account from now on."""
    visitor = access.Visitor.of(request)
    setup.add_to_account(access.signed_in(request), visitor.kept_clubs(), visitor.device.matches)
