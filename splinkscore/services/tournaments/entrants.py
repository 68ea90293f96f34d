"""Entering, renaming, seeding and removing entrants."""

import secrets
from collections.abc import Sequence

from django.db import transaction
from django.db.models import F
from django.utils.translation import gettext as _

from splinkscore.errors import Conflict, InvalidInput, Problem
from splinkscore.models import Entrant, Match, Side, Tournament
from splinkscore.queries.tournaments.entrants import saved_entries
from splinkscore.rosters import (
    MOST_ENTRANTS,
    RosterEntry,
    chosen_in,
    find_duplicates,
    in_seed_order,
)
from splinkscore.services.author import Author
from splinkscore.services.bulk import update_rows
from splinkscore.services.live_updates import announce_matches, announce_tournament
from splinkscore.services.locks import lock_tournament
from splinkscore.services.players import links, teams
from splinkscore.services.rooms.seat_links import create_seat_links
from splinkscore.services.tournaments.log import APP, note
from splinkscore.services.tournaments.namesakes import ask_about_namesakes, doubts_at_a_page
from splinkscore.services.tournaments.waiting_list import move_up


@transaction.atomic
def add_entrants(
    tournament: Tournament,
    entries: Sequence[RosterEntry],
    *,
    author: Author = APP,
    confirm: bool = False,
) -> list[Entrant]:
    """Enter those who are not entered yet. Names that only look alike need `confirm`."""
    links.lock_people(chosen_in(entries))
    tournament = lock_before_draw(tournament)
    added = enter(tournament, entries, author=author, confirm=confirm)
    if len(added) == 1:
        note(tournament, author, _("Entered %s.") % added[0])
    elif added:
        note(tournament, author, _("Entered %d entrants.") % len(added))
    return added


def enter(
    tournament: Tournament,
    entries: Sequence[RosterEntry],
    *,
    confirm: bool,
    author: Author = APP,
    checked_in: bool = False,
) -> list[Entrant]:
    """The tournament must be locked."""
    saved, entered = saved_entries(tournament), saved_entries(tournament, reveal=True)
    duplicates = find_duplicates(entries, saved)
    # A hidden entrant is not entered again, but no question names them: strangers sign up too.
    repeats = duplicates if entered == saved else find_duplicates(entries, entered)
    again = {duplicate.index for duplicate in repeats if duplicate.same and duplicate.saved}
    if any(person is not None for person in chosen_in(entries)):
        here = {None, *links.people_in(tournament)}
        again = {index for index in again if here.issuperset(entries[index].chosen)}
    doubts = [duplicate.message for duplicate in duplicates if duplicate.index not in again]
    entries = [entry for index, entry in enumerate(entries) if index not in again]

    for entry in entries:
        check_size(tournament, entry)
    if len(saved) + len(entries) > MOST_ENTRANTS:
        raise InvalidInput(_("A tournament has at most %d entrants.") % MOST_ENTRANTS)
    links.check_once(chosen_in(entries), tournament)
    asked = {duplicate.names[0] for duplicate in duplicates}
    names = (name for entry in entries for name in entry.players if name not in asked)
    ask_about_namesakes([*doubts, *doubts_at_a_page(tournament, names, author)], confirm)

    entries = in_seed_order(entries)
    added = teams.create_teams(entries, is_demo=tournament.is_demo, tournament=tournament)
    entrants = Entrant.objects.bulk_create(
        Entrant(tournament=tournament, team=team, seed=seed, checked_in=checked_in)
        for seed, team in enumerate(added, len(saved) + 1)
    )
    create_seat_links(tournament)
    return entrants


def rename_entrant(entrant: Entrant, entry: RosterEntry, author: Author) -> None:
    """Correct the team's or the players' names, in past matches too. The entrant must be locked."""
    tournament, team = entrant.tournament, entrant.team
    check_size(tournament, entry)
    old = team.entered
    if (entry.team, entry.players) != (old.team, old.players):
        teams.rename_team(team, entry)
        announce_matches(Match.objects.filter(sides__in=Side.objects.of(entrant)))
        text = _("Mended the names of %(old)s, now %(new)s.")
        note(tournament, author, text % {"old": old.name, "new": teams.clean_entry(entry).name})


@transaction.atomic
def move_entrant(entrant: Entrant, seed: int) -> None:
    """Give an entrant a seed; those in between shift by one."""
    tournament = lock_before_draw(entrant.tournament)
    order = list(tournament.entrants.all())
    if not 1 <= seed <= len(order):
        raise InvalidInput(Problem(_("Seeds go from 1 to %d.") % len(order), "seed"))
    if entrant in order:
        order.remove(entrant)
        order.insert(seed - 1, entrant)
        reseed(tournament, order)


@transaction.atomic
def shuffle_entrants(tournament: Tournament, *, author: Author = APP) -> None:
    tournament = lock_before_draw(tournament)
    order = list(tournament.entrants.all())
    secrets.SystemRandom().shuffle(order)
    reseed(tournament, order)
    note(tournament, author, _("Seeded the entrants at random."))


@transaction.atomic
def remove_entrant(entrant: Entrant, *, author: Author = APP) -> None:
    """Before the draw, or if they were left out of it."""
    entrant = lock_entrant(entrant)
    tournament = entrant.tournament
    if entrant.stage_seeds.exists():
        raise Conflict(_("%s is in the draw. Withdraw them instead.") % entrant)
    note(tournament, author, _("Removed %s.") % entrant)
    Entrant.objects.filter(pk=entrant.pk).delete()
    teams.delete_unused_teams([entrant.team_id])
    reseed(tournament, list(tournament.entrants.all()))
    move_up(tournament)


def lock_entrant(entrant: Entrant) -> Entrant:
    """Wait for other writers, then read the entrant as they left it."""
    tournament = lock_tournament(entrant.tournament)
    if found := tournament.entrants.filter(pk=entrant.pk).first():
        return found
    raise Conflict(_("That entrant has been removed meanwhile."))


def lock_before_draw(tournament: Tournament) -> Tournament:
    tournament = lock_tournament(tournament)
    if tournament.started:
        raise Conflict(_("The draw is made, so the entrants and their seeds are fixed."))
    return tournament


def check_size(tournament: Tournament, entry: RosterEntry) -> None:
    if len(entry.players) != tournament.team_size:
        message = _("Every entrant here has %(size)d players, but “%(name)s” has %(count)d.")
        details = {"size": tournament.team_size, "name": entry.name[:60]}
        raise InvalidInput(message % (details | {"count": len(entry.players)}))


def reseed(tournament: Tournament, order: Sequence[Entrant]) -> None:
    """The tournament must be locked."""
    # Seeds are unique at every step of an UPDATE, so they first move out of the way.
    tournament.entrants.update(seed=F("seed") + MOST_ENTRANTS)
    for seed, entrant in enumerate(order, 1):
        entrant.seed = seed
    update_rows(Entrant, order, ["seed"])
    announce_tournament(tournament)
