"""Which of a club's people a device is, for the daily deal's standings."""

from django.db import transaction
from django.utils.translation import gettext as _

from splinkscore.errors import Conflict
from splinkscore.models import Club, Profile
from splinkscore.services.clubs.names import lock_club
from splinkscore.services.clubs.people import current


@transaction.atomic
def introduce(club: Club, who: str, person: Profile) -> None:
    """Said once, so that a poor try cannot be passed to someone else."""
    club = lock_club(club)
    known, _new = club.devices.get_or_create(who=who, defaults={"person": current(club, person)})
    if known.person != person:
        message = _("This device plays as %s. Someone with the keeper link can undo that.")
        raise Conflict(message % known.person)


@transaction.atomic
def forget_devices(club: Club, person: Profile) -> None:
    """Each of them can then say again who it is, and its tries go with it."""
    lock_club(club).devices.filter(person=person).delete()


@transaction.atomic
def forget_device(club: Club, who: str) -> None:
    lock_club(club).devices.filter(who=who).delete()
