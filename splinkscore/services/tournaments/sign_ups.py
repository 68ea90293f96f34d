"""Signing up, to a place or to the waiting list, and dropping out again."""

from django.db import transaction
from django.utils.translation import gettext as _

from splinkscore.errors import Conflict, InvalidInput
from splinkscore.models import Entrant, Profile, SignUp, Single, Tournament
from splinkscore.queries.tournaments.entrants import saved_entries
from splinkscore.queries.tournaments.places import places_in
from splinkscore.rosters import MOST_ENTRANTS, RosterEntry, chosen_in, find_duplicates
from splinkscore.services.author import Author
from splinkscore.services.locks import DeletedMeanwhile, lock_tournament
from splinkscore.services.players import links
from splinkscore.services.players.teams import clean_entry
from splinkscore.services.tournaments import entrants, singles
from splinkscore.services.tournaments.absences import enter_now
from splinkscore.services.tournaments.log import note
from splinkscore.services.tournaments.namesakes import ask_about_namesakes
from splinkscore.services.tournaments.waiting_list import give_place

MOST_WAITING = MOST_ENTRANTS


@transaction.atomic
def sign_up(
    tournament: Tournament, entry: RosterEntry, level: int, *, author: Author, confirm: bool = False
) -> SignUp | None:
    """For an entrant, or a player who wants a partner. None if they are listed already."""
    links.lock_people(entry.people)
    tournament = lock_tournament(tournament)
    if not tournament.sign_up_open:
        raise Conflict(_("Sign-up has closed. Ask the organiser whether there is still room."))
    entry = clean_entry(entry)
    singles.check_level(level)
    if len(entry.players) != 1:
        entrants.check_size(tournament, entry)
    elif tournament.team_size > 1:
        entry = RosterEntry(entry.players, people=entry.people)
    row = SignUp(tournament=tournament, players=list(entry.players), team=entry.team, level=level)
    row.people = list(entry.people)
    waiting = [other.entry for other in tournament.sign_ups.waiting()]
    twins = find_duplicates([entry], waiting)
    if any(twin.same for twin in twins):
        return None
    links.check_once([*entry.people, *{*entry.people} & {*chosen_in(waiting)}])
    # The waiting list is not public, so a question repeats only what was typed.
    doubts = [_("“%s” is on the waiting list already.") % t.names[0] for t in twins if t.saved]
    if places_in(tournament).fit(len(entry.players)):
        ask_about_namesakes(doubts, confirm)
        return row if _enter(tournament, row, author, confirm=confirm) else None

    if any(twin.same for twin in find_duplicates([entry], _placed(tournament, reveal=True))):
        return None
    if len(waiting) >= MOST_WAITING:
        raise InvalidInput(_("The waiting list is full: it holds %d.") % MOST_WAITING)
    doubts += [t.message for t in find_duplicates([entry], _placed(tournament, reveal=False))]
    links.check_once(entry.people, tournament)
    ask_about_namesakes(doubts, confirm)
    row.save()
    note(tournament, author, _("Put %s on the waiting list.") % row)
    return row


def _placed(tournament: Tournament, *, reveal: bool) -> list[RosterEntry]:
    alone = tournament.singles.all() if reveal else tournament.singles.exclude(profile__hidden=True)
    return [*saved_entries(tournament, reveal=reveal), *(RosterEntry((s.name,)) for s in alone)]


def _enter(tournament: Tournament, row: SignUp, author: Author, *, confirm: bool) -> bool:
    added: list[Entrant] | list[Single]
    if len(row.players) < tournament.team_size:
        added = singles.add_singles(
            tournament, row.players, row.level, people=row.people, author=author, confirm=confirm
        )
    else:
        added = enter_now(tournament, [row.entry], author=author, confirm=confirm)
    if added:
        give_place(row, added[0])
    return bool(added)


@transaction.atomic
def let_in(row: SignUp, *, author: Author) -> None:
    """Whatever the cap and the order. After the draw they are latecomers."""
    links.lock_people(row.people)
    row = _lock(row)
    if row.waits and not _enter(row.tournament, row, author, confirm=True):
        raise Conflict(_("%s is entered already. Take them off the waiting list.") % row)


@transaction.atomic
def drop_out(row: SignUp, *, author: Author) -> None:
    """The place goes to the next in line. A partner whom the organiser found keeps theirs."""
    row = _lock(row)
    tournament = row.tournament
    if row.entrant:
        if tournament.started:
            raise Conflict(_("The draw is made. Tell the organiser that you cannot play."))
        if row.member is not None:
            _leave_partner(row.entrant, row.member)
        entrants.remove_entrant(row.entrant, author=author)
    elif row.single:
        note(tournament, author, _("Removed %s.") % row)
        singles.remove_single(row.single)
    else:
        note(tournament, author, _("Took %s off the waiting list.") % row)
        row.delete()


def _leave_partner(entrant: Entrant, leaver: int) -> None:
    theirs = entrant.sign_ups.filter(member=1 - leaver).first()
    player = entrant.team.players[1 - leaver]
    single = entrant.tournament.singles.create(
        name=player.entered_name,
        profile=Profile.objects.filter(appearances__player=player).first(),
        level=theirs.level if theirs else Single.Level.REGULAR,
    )
    if theirs:
        give_place(theirs, single)


def _lock(row: SignUp) -> SignUp:
    if found := lock_tournament(row.tournament).sign_ups.filter(pk=row.pk).first():
        return found
    raise DeletedMeanwhile(_("That sign-up has been taken off the list meanwhile."))
