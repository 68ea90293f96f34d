"""Someone comes to a night that has begun, or goes home."""

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from splinkscore.errors import Conflict, InvalidInput, Problem
from splinkscore.models import Entrant, Fixture, Match, Tournament
from splinkscore.rosters import RosterEntry
from splinkscore.services.author import Author
from splinkscore.services.clubs.names import people_named
from splinkscore.services.confirmation import require_confirmation
from splinkscore.services.locks import lock_tournament
from splinkscore.services.players.records.steps import lock_records
from splinkscore.services.tournaments import absences
from splinkscore.services.tournaments.entrants import lock_entrant
from splinkscore.services.tournaments.mixers import SETTLED_AFTER


@transaction.atomic
def arrive(night: Tournament, name: str, *, author: Author) -> Entrant:
    """A regular, a new face or someone who had left. Nobody who has begun a match is moved."""
    lock_records()
    night = lock_tournament(night)
    if night.club is None or night.finished_early:
        raise Conflict(_("The night is over. Play on first, and then they can join."))
    [person] = people_named(night.club, [name])
    night.club.people.filter(pk=person.pk).update(retired=False)
    entrant = night.entrants.filter(team__members__player__appearance__profile=person).first()
    if entrant and entrant.withdrawn:
        absences.reinstate(entrant, author=author, confirm=True)
        return entrant
    entry = RosterEntry((person.name,), people=(person.pk,))
    if entrant or not (added := absences.enter_now(night, [entry], author=author, confirm=True)):
        message = _("%s is here already. If this is someone else, add an initial.")
        raise InvalidInput(Problem(message % person, "name"))
    return added[0]


@transaction.atomic
def leave(entrant: Entrant, *, author: Author, confirm: bool = False) -> None:
    """People leave as their match ends, so it asks first if that match has no score yet."""
    entrant = lock_entrant(entrant)
    unscored = Fixture.objects.filter(
        slots__entrant=entrant,
        status=Fixture.Status.CALLED,
        called_at__lt=timezone.now() - SETTLED_AFTER,
        matches__status=Match.Status.PLAYING,
        matches__rounds_played=0,
    )
    if not entrant.withdrawn and unscored.exists():
        message = _(
            "%s’s table has no score yet. If it has been played, enter that first. "
            "Otherwise it starts again without them."
        )
        require_confirmation([message % entrant], confirm)
    absences.withdraw(entrant, author=author, confirm=True)
