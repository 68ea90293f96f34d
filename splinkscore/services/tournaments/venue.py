"""Tables and the round clock. None of this changes who plays whom."""

from datetime import timedelta

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from splinkscore.errors import Conflict, InvalidInput, Problem
from splinkscore.models import Entrant, Fixture, Match, Side, Slot, Tournament
from splinkscore.models.tournaments import MOST_MINUTES, MOST_TABLES
from splinkscore.services.author import Author
from splinkscore.services.locks import lock_tournament
from splinkscore.services.progression.table_calls import call_to_tables
from splinkscore.services.tournaments.entrants import lock_entrant
from splinkscore.services.tournaments.log import note

CLOCK_ACTIONS = ("start", "pause", "resume", "extend", "stop")


@transaction.atomic
def close_table(tournament: Tournament, table: int, *, closed: bool = True, author: Author) -> None:
    """A match under way there is played out; one that has not begun goes back to the queue."""
    tournament = lock_tournament(tournament)
    if table not in tournament.closed_tables:
        _check_table(tournament, table)
    if closed == (table in tournament.closed_tables):
        return
    tournament.closed_tables = sorted(set(tournament.closed_tables) ^ {table})
    tournament.save(update_fields=["closed_tables"])
    if closed:
        requeue(called(tournament).filter(table=table))
    call_to_tables(tournament)
    note(tournament, author, (_("Closed table %d.") if closed else _("Opened table %d.")) % table)


@transaction.atomic
def pin(entrant: Entrant, table: int | None, *, author: Author) -> None:
    """Have all of an entrant's matches come to one table; with None, no longer."""
    entrant = lock_entrant(entrant)
    tournament = entrant.tournament
    if table == entrant.pinned_table:
        return
    if table is not None:
        _check_table(tournament, table)
        theirs = Match.objects.filter(sides__in=Side.objects.of(entrant)).exclude(
            status=Match.Status.VOID
        )
        requeue(called(tournament).filter(matches__in=theirs).exclude(table=table))
    Entrant.objects.filter(pk=entrant.pk).update(pinned_table=table)
    call_to_tables(tournament)
    text = _("Pinned %(name)s to table %(table)d.") if table else _("Unpinned %(name)s.")
    note(tournament, author, text % {"name": entrant, "table": table})


@transaction.atomic
def move_match(fixture: Fixture, table: int, *, author: Author) -> None:
    """Send a ready match to a free table, whatever the queue and the pins say."""
    tournament = lock_tournament(fixture.stage.tournament)
    _check_table(tournament, table)
    row = Fixture.objects.filter(
        pk=fixture.pk, status__in=[Fixture.Status.QUEUED, Fixture.Status.CALLED]
    )
    if not row.exists():
        raise Conflict(_("Only a match that is ready or being played can be given a table."))
    others = called(tournament).exclude(pk=fixture.pk)
    if table in tournament.closed_tables or others.filter(table=table).exists():
        raise Conflict(_("Table %d is closed or in use.") % table)
    present = Slot.objects.filter(absent=False)
    playing = list(present.filter(fixture=fixture).values_list("entrant", flat=True))
    if present.filter(fixture__in=others, entrant__in=playing).exists():
        raise Conflict(_("One of its sides is at another table."))
    row.update(status=Fixture.Status.CALLED, table=table, called_at=timezone.now())
    call_to_tables(tournament)
    text = _("Sent match %(number)d to table %(table)d.")
    note(tournament, author, text % {"number": fixture.number, "table": table})


@transaction.atomic
def work_clock(tournament: Tournament, action: str, minutes: int = 0, *, author: Author) -> None:
    """`action` is one of `CLOCK_ACTIONS`. Starting and extending take `minutes`."""
    tournament = lock_tournament(tournament)
    now, ends, paused = timezone.now(), tournament.clock_ends_at, tournament.clock_paused_at
    if action not in CLOCK_ACTIONS:
        raise InvalidInput(_("The clock can do these: %s.") % ", ".join(CLOCK_ACTIONS))
    if action in ("start", "extend") and not 1 <= minutes <= MOST_MINUTES:
        raise InvalidInput(Problem(_("Give from 1 to %d minutes.") % MOST_MINUTES, "minutes"))
    if action == "start":
        ends, paused = now + timedelta(minutes=minutes), None
        text = _("Started the clock at %d minutes.") % minutes
    elif ends is None:
        raise Conflict(_("The clock is not running. Start it first."))
    elif action == "extend":
        ends = max(ends, paused or now) + timedelta(minutes=minutes)
        text = _("Added %d minutes to the clock.") % minutes
    elif action == "pause":
        paused, text = paused or now, _("Paused the clock.")
    elif action == "resume":
        ends, paused, text = ends + (now - (paused or now)), None, _("Let the clock run on.")
    else:
        ends, paused, text = None, None, _("Stopped the clock.")
    tournament.clock_ends_at, tournament.clock_paused_at = ends, paused
    tournament.save(update_fields=["clock_ends_at", "clock_paused_at"])
    note(tournament, author, text)


@transaction.atomic
def hold_calls(tournament: Tournament, *, held: bool = True, author: Author) -> None:
    """Make a break, or end it. Matches that have been called are played out."""
    tournament = lock_tournament(tournament)
    if held == tournament.calls_held:
        return
    if held and tournament.status == Tournament.Status.FINISHED:
        raise Conflict(_("The tournament is over, so there are no calls to hold."))
    tournament.calls_held = held
    tournament.save(update_fields=["calls_held"])
    if not held:
        # Or the break would make them overdue, and count towards the day's pace.
        _not_begun(called(tournament)).update(called_at=timezone.now())
    call_to_tables(tournament)
    note(tournament, author, _("Held the calls.") if held else _("Let the calls go on."))


def called(tournament: Tournament) -> QuerySet[Fixture]:
    return Fixture.objects.filter(stage__tournament=tournament, status=Fixture.Status.CALLED)


def requeue(fixtures: QuerySet[Fixture]) -> None:
    """Take their tables from those that have not begun."""
    _not_begun(fixtures).update(status=Fixture.Status.QUEUED, table=None)


def _not_begun(fixtures: QuerySet[Fixture]) -> QuerySet[Fixture]:
    begun = Match.objects.filter(rounds_played__gt=0).exclude(status=Match.Status.VOID)
    return fixtures.exclude(matches__in=begun)


def _check_table(tournament: Tournament, table: int) -> None:
    most = tournament.table_count or MOST_TABLES
    if not 1 <= table <= most:
        raise InvalidInput(Problem(_("Tables go from 1 to %d.") % most, "table"))
