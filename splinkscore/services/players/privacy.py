"""What a profile is called, and who sees it."""

from django.utils.translation import gettext as _

from splinkscore.errors import Conflict
from splinkscore.models import Profile, User
from splinkscore.names import clean_name
from splinkscore.services.players import records
from splinkscore.services.players.merging import current


def edit(profile: Profile, *, name: str, hidden: bool, by: User) -> None:
    """Renames, hides or shows a profile. Its events keep the name as it was entered."""
    name = clean_name(name, field="name")
    with records.editing():
        profile = current(profile)
        if profile.anonymised:
            raise Conflict(_("An anonymised player cannot be changed any more."))
        if profile.hidden and not hidden and profile.user_id not in (None, by.pk):
            raise Conflict(_("This player has an account, so only they can show the profile."))
        profile.name_chosen |= name != profile.name
        profile.hidden = hidden
        profile.set_name(name).save()
