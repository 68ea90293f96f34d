"""Starting a night: a club's tournament, drawn at once for those who are here."""

import datetime
import secrets
from collections.abc import Sequence

from django.db import transaction
from django.utils import timezone
from django.utils.formats import date_format
from django.utils.translation import gettext as _

from splinkscore.errors import InvalidInput, Problem
from splinkscore.models import Club, Profile, Tournament
from splinkscore.queries.seasons.leagues import current_league
from splinkscore.rosters import RosterEntry
from splinkscore.services.author import Author
from splinkscore.services.clubs.names import people_named
from splinkscore.services.confirmation import require_confirmation
from splinkscore.services.nights.closing import end_night, has_scores
from splinkscore.services.nights.setup import NightSetup, remember
from splinkscore.services.players.records.steps import lock_records
from splinkscore.services.seasons.leagues import count_night
from splinkscore.services.seasons.setup import lock_season
from splinkscore.services.submissions import creation_key
from splinkscore.services.tournaments.draws import start_tournament
from splinkscore.services.tournaments.setup import create_tournament


@transaction.atomic
def start_night(
    club: Club,
    names: Sequence[str],
    setup: NightSetup,
    *,
    author: Author,
    submission: str | None = None,
    confirm: bool = False,
) -> Tournament:
    """A name that the club lacks is added to it. A night that was left in play is ended."""
    lock_records()
    submission = submission and f"{club.public_id}:{submission}"
    if submission and (made := club.tournaments.filter(submission=creation_key(None, submission))):
        return made[0]
    if league := current_league(club):
        lock_season(league)  # before any of its nights, as whatever changes a season does
    losses = [_end(old, author) for old in _in_play(club)]
    people = list(dict.fromkeys(people_named(club, names)))
    if len(people) < 2:
        raise InvalidInput(Problem(_("A night needs at least two people."), "people"))
    remember(club, setup)
    if setup.in_pairs and len(people) < 4:
        message = _("Partners need four people, so the %d of you play cutthroat tonight.")
        losses.append(message % len(people))
        setup = setup.as_cutthroat
    Profile.objects.filter(pk__in=[person.pk for person in people]).update(retired=False)
    secrets.SystemRandom().shuffle(people)  # or the same people would meet first every week
    today = timezone.localdate()
    night = create_tournament(
        None,
        setup.game,
        {"name": night_name(today), "date": today},
        setup.rules,
        entrants=[RosterEntry((person.name,), people=(person.pk,)) for person in people],
        submission=submission,
        is_demo=club.is_demo,
        club=club,
    )
    Tournament.objects.filter(pk=night.pk).update(closing_time=setup.closing_time)
    start_tournament(night, author=author)
    count_night(club, night)
    require_confirmation(losses, confirm)
    night.refresh_from_db()
    return night


def night_name(day: datetime.date) -> str:
    return date_format(day, "l j F")


def _in_play(club: Club) -> list[Tournament]:
    return list(club.tournaments.filter(status=Tournament.Status.PLAYING, final_of=None))


def _end(night: Tournament, author: Author) -> str:
    if has_scores(night):
        message = _("The night of %s is still in play. It ends on its results so far.")
    else:
        message = _("The night of %s is still in play, with no scores. It is deleted.")
    end_night(night, author=author, confirm=True)
    return message % night
