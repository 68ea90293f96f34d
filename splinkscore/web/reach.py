"""Who may see and change a season or a profile. Pages and the API both ask here."""

from django.conf import settings
from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _

from splinkscore.models import Entrant, Tournament, User
from splinkscore.models.profiles import Appearance, Claim, Profile, may_organise
from splinkscore.models.seasons import Season, SeasonEvent
from splinkscore.services import records
from splinkscore.web.access import signed_in


def organiser(request: HttpRequest) -> User:
    """The user, in a view behind `login_required`, unless theirs is a player's account."""
    if not may_organise(user := signed_in(request)):
        raise PermissionDenied(
            _("Yours is a player’s account. To organise, ask for an invitation.")
        )
    return user


def wants_demo(request: HttpRequest) -> bool:
    return bool(settings.SHOW_DEMO) and "demo" in request.GET


def season_to_watch(public_id: str) -> Season:
    records.catch_up()
    return get_object_or_404(Season.objects.select_related("final"), public_id=public_id)


def season_to_run(user: User, public_id: str) -> Season:
    season = season_to_watch(public_id)
    if season.owner_id != user.pk:
        raise PermissionDenied(_("Only this season’s owner can do that."))
    return season


def event_to_take_out(user: User, season: Season, tournament_id: str) -> SeasonEvent:
    event = get_object_or_404(season.events, tournament__public_id=tournament_id)
    if season.owner_id != user.pk and not user.tournaments.filter(pk=event.tournament_id).exists():
        raise PermissionDenied(_("Only the event’s organisers and the season’s owner can do that."))
    return event


def entrant_in(season: Season, public_id: str) -> Entrant:
    held = season.events.public().values("tournament")
    return get_object_or_404(Entrant, public_id=public_id, tournament__in=held)


def tournament_to_match(user: User, public_id: str) -> Tournament:
    """Its organisers may say who its players are, and so may its season's owner."""
    tournament = get_object_or_404(Tournament, public_id=public_id)
    in_season = user.seasons.filter(events__tournament=tournament, events__accepted=True)
    if not (user.tournaments.filter(pk=tournament.pk).exists() or in_season.exists()):
        raise PermissionDenied(_("Only the event’s organisers and the season’s owner can do that."))
    records.catch_up()
    return tournament


def looks_after(user: User | None, profile: Profile) -> bool:
    return user is not None and profile.appearances.looked_after_by(user).exists()


def manages(user: User | None, profile: Profile) -> bool:
    return user is not None and (profile.user_id == user.pk or looks_after(user, profile))


def profiles_to_watch(user: User | None, *public_ids: str) -> list[Profile]:
    """To everyone else, a hidden profile and one that does not exist look alike."""
    records.catch_up()
    found = []
    for public_id in public_ids:
        named = get_object_or_404(
            Profile.objects.select_related("merged_into"), public_id=public_id
        )
        profile = named.merged_into or named
        public = Profile.objects.public().filter(pk=profile.pk).exists()
        if profile in found or not (public or manages(user, profile)):
            raise Http404
        found.append(profile)
    return found


def profile_to_manage(user: User, public_id: str) -> Profile:
    [profile] = profiles_to_watch(user, public_id)
    if not manages(user, profile):
        raise PermissionDenied(_("Only this player and their events’ organisers can do that."))
    return profile


def profile_looked_after(user: User, public_id: str) -> Profile:
    [profile] = profiles_to_watch(user, public_id)
    if not looks_after(user, profile):
        raise PermissionDenied(_("You can do that only for players at your own events."))
    return profile


def appearance_looked_after(user: User, profile: Profile, public_id: str) -> Appearance:
    return get_object_or_404(profile.appearances.looked_after_by(user), public_id=public_id)


def claim_to_decide(user: User, public_id: str) -> Claim:
    return get_object_or_404(
        Claim, public_id=public_id, profile__in=Profile.objects.looked_after_by(user)
    )
