"""Those who came alone, and making teams of them."""

import secrets
from collections.abc import Sequence
from itertools import zip_longest

from django.db import transaction
from django.utils.translation import gettext as _

from splinkscore.errors import Conflict, InvalidInput, Problem
from splinkscore.models import Entrant, Single, Tournament
from splinkscore.names import clean_name, likeness
from splinkscore.queries.players.ratings import settled_ratings
from splinkscore.queries.tournaments.entrants import saved_entries
from splinkscore.rankings.ratings import USUAL
from splinkscore.rosters import MOST_ENTRANTS, SOMEONE_NEW, Person, RosterEntry
from splinkscore.services.author import Author
from splinkscore.services.live_updates import announce_tournament
from splinkscore.services.locks import lock_tournament
from splinkscore.services.players import links, records
from splinkscore.services.tournaments.absences import enter_now
from splinkscore.services.tournaments.log import note
from splinkscore.services.tournaments.namesakes import MOST_QUESTIONS, ask_about_namesakes
from splinkscore.services.tournaments.waiting_list import give_place, move_up

MOST_SINGLES = 2 * MOST_ENTRANTS
LEVEL_GAP = 100
"""Rating points for each level, so that unrated players can be ranked among rated ones."""


@transaction.atomic
def add_singles(
    tournament: Tournament,
    names: Sequence[str],
    level: int,
    *,
    people: Sequence[Person] = (),
    author: Author,
    confirm: bool = False,
) -> list[Single]:
    """Add those who are not waiting yet. Names that look like another's need `confirm`."""
    links.check_people(names, people)
    links.lock_people(people)
    tournament = lock_tournament(tournament)
    if tournament.team_size == 1:
        raise Conflict(_("Everyone plays alone here, so nobody needs a partner."))
    check_level(level)
    listed = list(tournament.singles.select_related("profile"))
    new = _not_waiting(listed, [clean_name(name, field="names") for name in names], people)
    names, people = [name for name, _person in new], [person for _name, person in new]
    links.check_once(people, tournament)
    if len(listed) + len(names) > MOST_SINGLES:
        raise InvalidInput(_("At most %d players can wait for a partner.") % MOST_SINGLES)
    staff = author.in_person and author.user is not None
    entered = (name for entry in saved_entries(tournament, reveal=staff) for name in entry.players)
    waiting = (s.name for s in listed if staff or not (s.profile and s.profile.hidden))
    known, doubts = {likeness(name): name for name in (*entered, *waiting)}, []
    for name in names:
        if twin := known.get(likeness(name)):
            message = _("“%(name)s” looks like “%(other)s”, who is already entered.")
            doubts.append(message % {"name": name, "other": twin})
        known[likeness(name)] = name
    ask_about_namesakes(doubts, confirm)
    if names:
        text = _("Waiting for a partner: %s.") % ", ".join(names[:MOST_QUESTIONS])
        note(tournament, author, text)
    return Single.objects.bulk_create(
        Single(tournament=tournament, name=name, level=level, profile=profile)
        for name, profile in zip(names, links.profiles_of(people), strict=True)
    )


def _not_waiting(
    listed: Sequence[Single], names: Sequence[str], people: Sequence[Person]
) -> list[tuple[str, Person]]:
    """The same name again is a repeat, unless it was chosen as someone else."""
    seen = {(single.name, person) for single in listed for person in (None, single.profile_id)}
    new = []
    for name, person in zip_longest(names, people):
        if person == SOMEONE_NEW or (name, person) not in seen:
            new.append((name, person))
        seen |= {(name, None), (name, person)}
    return new


@transaction.atomic
def rate_single(single: Single, level: int) -> None:
    check_level(level)
    Single.objects.filter(pk=single.pk).update(level=level)


@transaction.atomic
def remove_single(single: Single) -> None:
    tournament = lock_tournament(single.tournament)
    Single.objects.filter(pk=single.pk).delete()
    move_up(tournament)
    announce_tournament(tournament)


@records.editing()
def make_teams(tournament: Tournament, *, balanced: bool, author: Author) -> list[Entrant]:
    """Pair at random or, if `balanced`, strong with new. With an odd number, the latest waits."""
    tournament = lock_tournament(tournament)
    singles = list(tournament.singles.all())
    del singles[len(singles) // 2 * 2 :]
    if not singles:
        raise Conflict(_("It takes two players without a partner to make a team."))
    secrets.SystemRandom().shuffle(singles)
    if balanced:
        singles.sort(key=_strengths(tournament, singles).__getitem__, reverse=True)
    pairs = [(singles[n], singles[-1 - n]) for n in range(len(singles) // 2)]
    entries = [
        RosterEntry(
            tuple(single.name for single in pair),
            people=tuple(single.profile_id or SOMEONE_NEW for single in pair),
        )
        for pair in pairs
    ]
    paired = Single.objects.filter(pk__in=[single.pk for single in singles])
    paired.update(profile=None)  # or they would be in the event twice
    made = enter_now(tournament, entries, author=author, confirm=True)
    places = {
        single.pk: (entrant, position)
        for entrant, pair in zip(made, pairs, strict=True)
        for position, single in enumerate(pair)
    }
    for row in tournament.sign_ups.filter(single__in=places):
        give_place(row, *places[row.single_id or 0])
    paired.delete()
    return made


def _strengths(tournament: Tournament, singles: Sequence[Single]) -> dict[Single, int]:
    """The organiser's level stands until a rating is no longer provisional."""
    return {
        single: rating or USUAL + LEVEL_GAP * (single.level - Single.Level.REGULAR)
        for single, rating in zip(singles, settled_ratings(tournament, singles), strict=True)
    }


def check_level(level: int) -> None:
    if level not in Single.Level.values:
        message = _("A level is 1 for new, 2 for regular or 3 for strong.")
        raise InvalidInput(Problem(message, "level"))
