"""Who may see or manage a player's profile."""

from django.core.exceptions import PermissionDenied
from django.http import Http404
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _

from splinkscore.models import User
from splinkscore.models.profiles import Appearance, Claim, Profile


def organises_player(user: User | None, profile: Profile) -> bool:
    return user is not None and profile.appearances.organised_by(user).exists()


def manages(user: User | None, profile: Profile) -> bool:
    return user is not None and (profile.holder_id == user.pk or organises_player(user, profile))


def profiles_to_watch(user: User | None, *public_ids: str) -> list[Profile]:
    """To everyone else, a hidden profile and one that does not exist look alike."""
    found = []
    for public_id in public_ids:
        named = get_object_or_404(
            Profile.objects.select_related("merged_into"), public_id=public_id, club=None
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


def profile_to_organise(user: User, public_id: str) -> Profile:
    [profile] = profiles_to_watch(user, public_id)
    if not organises_player(user, profile):
        raise PermissionDenied(_("You can do that only for players at your own events."))
    return profile


def appearance_to_organise(user: User, profile: Profile, public_id: str) -> Appearance:
    return get_object_or_404(profile.appearances.organised_by(user), public_id=public_id)


def claim_to_decide(user: User, public_id: str) -> Claim:
    return get_object_or_404(
        Claim, public_id=public_id, profile__in=Profile.objects.organised_by(user)
    )
