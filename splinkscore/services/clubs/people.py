"""A club's people. No two share a name, so a name is enough to say who sits in a seat."""

from collections.abc import Mapping
from typing import Any

from django.db import transaction
from django.utils.translation import gettext as _

from splinkscore.errors import Conflict, InvalidInput, Problem
from splinkscore.models import Club, Profile
from splinkscore.names import clean_name, likeness
from splinkscore.services.clubs.names import lock_club
from splinkscore.services.confirmation import require_confirmation
from splinkscore.services.locks import DeletedMeanwhile
from splinkscore.services.players import records
from splinkscore.services.players.merging import merge_pair


@transaction.atomic
def change_person(club: Club, person: Profile, changes: Mapping[str, Any]) -> None:
    """Of `name`, `level` and `retired`. Their matches keep the name as it was entered."""
    person = current(lock_club(club), person)
    name = clean_name(changes.get("name", person.name), field="name")
    others = club.people.exclude(pk=person.pk).values_list("name", flat=True)
    if likeness(name) in map(likeness, others):
        message = _("The club has someone called “%s”. If they are one person, merge them.")
        raise InvalidInput(Problem(message % name, "name"))
    person.set_name(name)
    person.level = changes.get("level", person.level)
    person.retired = changes.get("retired", person.retired)
    person.save()


def merge_people(club: Club, keep: Profile, other: Profile, *, confirm: bool = False) -> None:
    """`other`'s matches become `keep`'s, and `other` leaves the list."""
    with records.editing():
        club = lock_club(club)
        keep, other = current(club, keep), current(club, other)
        if keep == other:
            raise InvalidInput(Problem(_("Choose two different people."), "other"))
        merge_pair(keep, other)
        other.devices.update(person=keep)
        Profile.objects.filter(pk=other.pk).delete()
        message = _("Every match of %(other)s becomes %(keep)s’s. This cannot be undone.")
        require_confirmation([message % {"other": other, "keep": keep}], confirm)


def remove_person(club: Club, person: Profile) -> None:
    with records.editing():
        person = current(lock_club(club), person)
        if person.appearances.exists():
            raise Conflict(_("%s has played here. Retire or merge them instead.") % person)
        person.delete()


def current(club: Club, person: Profile) -> Profile:
    if found := club.people.filter(pk=person.pk).first():
        return found
    raise DeletedMeanwhile(_("%s has been removed from the club meanwhile.") % person)
