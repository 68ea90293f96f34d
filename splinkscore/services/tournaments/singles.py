"""Those who came alone, and making teams of them."""

import secrets
from collections.abc import Sequence

from django.db import transaction
from django.utils.translation import gettext as _

from splinkscore.errors import Conflict, InvalidInput, Problem
from splinkscore.models import Entrant, Single, TeamMember, Tournament
from splinkscore.names import clean_name, likeness
from splinkscore.queries.players.ratings import ratings_by_name
from splinkscore.queries.tournaments.entrants import saved_entries
from splinkscore.rankings.ratings import USUAL
from splinkscore.rosters import MOST_ENTRANTS, RosterEntry
from splinkscore.services.author import Author
from splinkscore.services.live_updates import announce_tournament
from splinkscore.services.locks import lock_tournament
from splinkscore.services.players import records
from splinkscore.services.tournaments import entrants
from splinkscore.services.tournaments.absences import enter_now
from splinkscore.services.tournaments.log import note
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
    author: Author,
    confirm: bool = False,
) -> list[Single]:
    """Add those who are not waiting yet. Names that look like another's need `confirm`."""
    tournament = lock_tournament(tournament)
    if tournament.team_size == 1:
        raise Conflict(_("Everyone plays alone here, so nobody needs a partner."))
    check_level(level)
    waiting = set(tournament.singles.values_list("name", flat=True))
    tidy = dict.fromkeys(clean_name(name, field="names") for name in names)
    names = [name for name in tidy if name not in waiting]
    if len(waiting) + len(names) > MOST_SINGLES:
        raise InvalidInput(_("At most %d players can wait for a partner.") % MOST_SINGLES)
    entered = (player for entry in saved_entries(tournament) for player in entry.players)
    known, doubts = {likeness(name): name for name in (*entered, *waiting)}, []
    for name in names:
        if twin := known.get(likeness(name)):
            message = _("“%(name)s” looks like “%(other)s”, who is already entered.")
            doubts.append(message % {"name": name, "other": twin})
        known[likeness(name)] = name
    entrants.ask_about_namesakes(doubts, confirm)
    if names:
        text = _("Waiting for a partner: %s.") % ", ".join(names[: entrants.MOST_QUESTIONS])
        note(tournament, author, text)
    return Single.objects.bulk_create(
        Single(tournament=tournament, name=n, level=level) for n in names
    )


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
    entries = [
        RosterEntry((singles[n].name, singles[-1 - n].name)) for n in range(len(singles) // 2)
    ]
    made = enter_now(tournament, entries, author=author, confirm=True)
    _follow_into_teams(tournament, made)
    Single.objects.filter(pk__in=[single.pk for single in singles]).delete()
    return made


def _follow_into_teams(tournament: Tournament, made: Sequence[Entrant]) -> None:
    """Whoever signed up alone now has their team's place."""
    members = TeamMember.objects.filter(team__in=[entrant.team_id for entrant in made])
    seats = {
        name: (team, position)
        for name, team, position in members.values_list("player__name", "team", "position")
    }
    by_team = {entrant.team_id: entrant for entrant in made}
    for row in tournament.sign_ups.filter(single__name__in=seats).select_related("single"):
        team, position = seats[str(row)]
        give_place(row, by_team[team], position)


def _strengths(tournament: Tournament, singles: Sequence[Single]) -> dict[Single, int]:
    ratings = ratings_by_name(tournament, [single.name for single in singles])
    return {
        single: rating or USUAL + LEVEL_GAP * (single.level - Single.Level.REGULAR)
        for single, rating in zip(singles, ratings, strict=True)
    }


def check_level(level: int) -> None:
    if level not in Single.Level.values:
        message = _("A level is 1 for new, 2 for regular or 3 for strong.")
        raise InvalidInput(Problem(message, "level"))
