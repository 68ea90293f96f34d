"""What a profile is called, and who sees it."""

from collections.abc import Collection

from django.utils.translation import gettext as _

from splinkscore.errors import Conflict
from splinkscore.models import Profile, Team, User
from splinkscore.names import clean_name
from splinkscore.services.players import masking, records
from splinkscore.services.players.merging import current


def edit(
    profile: Profile,
    *,
    name: str,
    hidden: bool,
    by: User,
    unlisted: bool | None = None,
    teams: Collection[Team] = (),
) -> None:
    """Renames, hides or shows a profile. Hiding it also hides the names of `teams`."""
    name = clean_name(name, field="name")
    with records.editing():
        profile = current(profile)
        if profile.anonymised:
            raise Conflict(_("An anonymised player cannot be changed any more."))
        unlisted = profile.unlisted if unlisted is None else unlisted
        shows = (profile.hidden and not hidden) or (profile.unlisted and not unlisted)
        if shows and profile.holder_id not in (None, by.pk):
            raise Conflict(_("This player has an account, so only they can show the profile."))
        profile.name_chosen |= name != profile.name
        if hidden:
            masking.mask(profile, teams)
        elif profile.hidden:
            masking.unmask(profile)
        profile.hidden, profile.unlisted = hidden, unlisted
        profile.set_name(name).save()
