"""What players do for themselves, and what their organisers may do for them."""

from contextlib import nullcontext

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.db.models import F
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from splinkscore.models.profiles import Profile, may_organise
from splinkscore.queries.players.look_alikes import look_alikes
from splinkscore.queries.players.matching import players_of
from splinkscore.services.players import anonymising, claims, privacy, records
from splinkscore.services.players.merging import current
from splinkscore.services.players.records.worker import wait_for_records
from splinkscore.web import access
from splinkscore.web.errors import confirmed
from splinkscore.web.forms import refusals_on
from splinkscore.web.players.forms import ClaimForm, ProfileForm
from splinkscore.web.rate_limits import Rate

CLAIMS = Rate("claims", most=20, minutes=60)
MOST_FOUND = 8


@require_safe
def account(request: HttpRequest) -> HttpResponse:
    if not (user := access.account(request.user)):
        return render(request, "accounts/welcome.html")
    context = {
        "people": Profile.objects.held_by(user).order_by(F("user").asc(nulls_last=True), "pk"),
        "claims": user.claims.select_related("profile"),
        "organises": may_organise(user),
    }
    return render(request, "accounts/account.html", context)


@login_required
def claim(request: HttpRequest, public_id: str) -> HttpResponse:
    user = access.signed_in(request)
    [profile] = access.profiles_to_watch(user, public_id)
    form = ClaimForm(user, request.POST or None)
    if form.is_valid():
        with refusals_on(form):
            CLAIMS.spend(request, who=str(user.pk))
            claims.claim(user, profile, **form.claim())
            messages.success(request, _("Sent. Tell your organiser, who has to approve it."))
            return redirect("account")
    return render(request, "players/claim.html", {"profile": profile, "form": form})


@login_required
@require_POST
def withdraw_claim(request: HttpRequest, claim_id: str) -> HttpResponse:
    claims.drop(get_object_or_404(access.signed_in(request).claims, public_id=claim_id))
    return redirect("account")


@login_required
def manage(request: HttpRequest, public_id: str) -> HttpResponse:
    user = access.signed_in(request)
    profile = access.profile_to_manage(user, public_id)
    wait_for_records()
    with records.editing() if request.POST else nullcontext():
        profile = current(profile)
        initial = {"name": profile.name, "unlisted": profile.unlisted, "hidden": profile.hidden}
        form, alike = ProfileForm(request.POST or None, initial=initial), look_alikes(profile, user)
        form.remember()
        if form.is_valid():
            with refusals_on(form):
                also = alike.only(request.POST.getlist("include"))
                privacy.edit(profile, **form.cleaned_data, by=user, teams=also.teams)
                for other in also.profiles if form.cleaned_data["hidden"] else ():
                    privacy.edit(other, name=other.name, hidden=True, by=user)
                messages.success(request, _("Saved."))
                return redirect("manage-profile", profile.public_id)
    sought = request.GET.get("q", profile.name)
    others = players_of(user, sought).exclude(pk=profile.pk).filter(anonymised=False)
    own_events = profile.appearances.organised_by(user).order_by("-tournament_id")
    context = {
        "profile": profile,
        "form": form,
        "look_alikes": alike,
        "appearances": own_events.select_related("tournament", "player"),
        "can_split": profile.appearances.count() > 1,
        "sought": sought,
        "others": others[:MOST_FOUND],
    }
    return render(request, "players/manage.html", context)


@login_required
@require_POST
def anonymise(request: HttpRequest, public_id: str) -> HttpResponse:
    user = access.signed_in(request)
    profile = access.profile_to_manage(user, public_id)
    also = look_alikes(profile, user).only(request.POST.getlist("include"))
    anonymising.anonymise(profile, also.profiles, also.teams, confirm=confirmed(request))
    messages.success(request, _("The name is erased. The results stay."))
    return redirect("known-players" if user.tournaments.exists() else "ratings")
