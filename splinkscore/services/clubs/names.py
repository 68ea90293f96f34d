"""Finding a club's people by name, and adding those that it does not have yet."""

from collections.abc import Sequence

from django.db import transaction
from django.utils.translation import gettext as _

from splinkscore.errors import InvalidInput, Problem
from splinkscore.models import Club, Profile
from splinkscore.names import clean_name, likeness
from splinkscore.services.locks import DeletedMeanwhile

MOST_PEOPLE = 200


def lock_club(club: Club) -> Club:
    """Wait for other writers, then read the club as they left it. Lock a match before its club."""
    if found := Club.objects.select_for_update(no_key=True).filter(pk=club.pk).first():
        return found
    raise DeletedMeanwhile(_("That club has been deleted meanwhile."))


@transaction.atomic
def people_named(club: Club, names: Sequence[str]) -> list[Profile]:
    """The club's person for each name. A name that it does not have yet is added."""
    club = lock_club(club)
    names = [clean_name(name, field="people") for name in names]
    known = {likeness(person.name): person for person in club.people.all()}
    new = []
    for name in names:
        if likeness(name) not in known:
            person = Profile(club=club, unlisted=True, name_chosen=True, is_demo=club.is_demo)
            new.append(person.set_name(name))
            known[likeness(name)] = person
    if len(known) > MOST_PEOPLE:
        raise InvalidInput(Problem(_("A club holds at most %d people.") % MOST_PEOPLE, "people"))
    Profile.objects.bulk_create(new)
    return [known[likeness(name)] for name in names]
