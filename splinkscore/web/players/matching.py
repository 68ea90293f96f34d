"""An organiser's players: claims, duplicates, and matching a tournament's players to known ones."""

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.decorators.http import require_POST, require_safe

from splinkscore.errors import InvalidInput
from splinkscore.models import Tournament
from splinkscore.models.profiles import Claim, Profile
from splinkscore.models.seasons import SeasonEvent
from splinkscore.queries.players import matching
from splinkscore.queries.players.claims import outcome_of
from splinkscore.services.players import claims, merging, seeding
from splinkscore.services.players.records.worker import wait_for_records
from splinkscore.web import access
from splinkscore.web.errors import ask_first, reporting
from splinkscore.web.forms import refusals_on
from splinkscore.web.organise.decorators import action, render_tab
from splinkscore.web.organise.entrants import ask_before_reseeding
from splinkscore.web.organise.lookups import author
from splinkscore.web.players.forms import MatchingForm

PLAYERS_A_PAGE = 50


@login_required
@require_safe
def index(request: HttpRequest) -> HttpResponse:
    user = access.organiser(request)
    wait_for_records()
    players = matching.players_of(user, request.GET.get("q", ""))
    waiting = Claim.objects.filter(profile__in=Profile.objects.organised_by(user))
    waiting = waiting.select_related("user__profile", "profile", "same_as__merged_into")
    context = {
        "claims": [(claim, outcome_of(claim)) for claim in waiting],
        "duplicates": matching.duplicates(user),
        "page": Paginator(players, PLAYERS_A_PAGE).get_page(request.GET.get("page")),
    }
    return render(request, "players/known.html", context)


@login_required
@require_POST
def decide_claim(request: HttpRequest, claim_id: str) -> HttpResponse:
    claim = access.claim_to_decide(access.signed_in(request), claim_id)
    names = {"user": claim.user, "profile": claim.profile}
    if "approve" in request.POST:
        with reporting(request, _("The record of %(profile)s now belongs to %(user)s.") % names):
            claims.approve(claim)
    else:
        ask_first(request, _("The claim of %(user)s to %(profile)s will be thrown away.") % names)
        with reporting(request, _("Refused the claim of %(user)s.") % names):
            claims.drop(claim)
    return redirect("known-players")


@login_required
@require_POST
def merge(request: HttpRequest, public_id: str) -> HttpResponse:
    user = access.signed_in(request)
    keep = access.profile_to_organise(user, public_id)
    with reporting(request, _("Merged. An event can be split off again on the player’s page.")):
        others = _others(request, _("Choose players from your own events to merge."))
        merging.merge((keep, other) for other in others)
    if "more" in request.POST:
        return redirect("known-players")
    return redirect("manage-profile", keep.public_id)


@login_required
@require_POST
def tell_apart(request: HttpRequest, public_id: str) -> HttpResponse:
    one = access.profile_to_organise(access.signed_in(request), public_id)
    with reporting(request, _("They stay different people, and you will not be asked again.")):
        others = _others(request, _("Choose players from your own events."))
        merging.tell_apart([[one, *others]])
    return redirect("known-players")


def _others(request: HttpRequest, refusal: str) -> list[Profile]:
    ids, own = set(request.POST.getlist("other")), Profile.objects.organised_by
    others = [p for p in own(access.signed_in(request)) if p.public_id in ids]
    if not ids or len(others) < len(ids):
        raise InvalidInput(refusal)
    return others


@login_required
@require_POST
def split(request: HttpRequest, public_id: str, appearance_id: str) -> HttpResponse:
    user = access.signed_in(request)
    profile = access.profile_to_organise(user, public_id)
    appearance = access.appearance_to_organise(user, profile, appearance_id)
    with reporting(request, _("That event is now on a profile of its own: this one.")):
        profile = merging.split(appearance)
    return redirect("manage-profile", profile.public_id)


@login_required
@require_POST
def release(request: HttpRequest, public_id: str) -> HttpResponse:
    profile = access.profile_to_organise(access.signed_in(request), public_id)
    if profile.holder:
        question = _("%(user)s will lose the record of %(profile)s, and must claim it anew.")
        ask_first(request, question % {"user": profile.holder, "profile": profile})
    with reporting(request, _("This record no longer belongs to an account.")):
        claims.release(profile)
    return redirect("manage-profile", profile.public_id)


@login_required
def match_players(request: HttpRequest, public_id: str) -> HttpResponse:
    user = access.signed_in(request)
    tournament = access.tournament_to_match(user, public_id)
    organises = access.Visitor.of(request).organises(tournament)
    wait_for_records()
    entered_players = matching.entered_players(tournament, user)
    form = MatchingForm(entered_players, request.POST or None)
    if form.is_valid():
        with refusals_on(form):
            merging.merge(pairs := form.pairs())
            merging.tell_apart(apart := form.namesakes())
            done = ngettext("Matched %d player.", "Matched %d players.", len(pairs)) % len(pairs)
            messages.success(request, _("Noted as someone new.") if apart and not pairs else done)
            return redirect("match-players", public_id)
    context = {
        "frame": "organise/frame.html" if organises else "players/visiting.html",
        "organises": organises,
        "event": SeasonEvent.objects.filter(tournament=tournament).first(),
        "entered_players": entered_players,
        "form": form,
    }
    return render_tab(request, tournament, "entrants", "players/matching.html", context)


@action("entrants")
def seed_by_rating(request: HttpRequest, tournament: Tournament) -> str:
    ask_before_reseeding(request, tournament)
    seeding.seed_by_rating(tournament, author=author(request))
    return _("Seeded by rating. Newcomers count as average.")
