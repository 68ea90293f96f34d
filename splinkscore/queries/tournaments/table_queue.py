"""Which matches have a table, and which could be given one now."""

from collections import defaultdict
from collections.abc import Collection, Mapping
from itertools import chain
from typing import NamedTuple

from splinkscore.brackets.tables import Calls, call_tables
from splinkscore.models import Fixture, Match, Slot, Tournament

QUEUED, CALLED = Fixture.Status.QUEUED, Fixture.Status.CALLED


class Queue(NamedTuple):
    """Fixtures by primary key."""

    calls: Calls
    online: list[int]
    """Those that are played online, yet still hold a table or queue for one."""


def table_queue(tournament: Tournament, *, whole: bool = True) -> Queue:
    """Without `whole`, entrants are read only for as much of the queue as fills the free tables.

    The queries are kept flat. Just after a large draw PostgreSQL believes the tables to be empty,
    and its plan for nested ones then takes minutes.
    """
    fixtures = Fixture.objects.filter(stage__tournament=tournament, status__in=[QUEUED, CALLED])
    rows = list(fixtures.values_list("pk", "status", "table"))
    online = {row[0] for row in rows} if tournament.online else _with_a_room_or_bot(tournament)
    moved = [pk for pk, status, table in rows if pk in online and (status, table) != (CALLED, None)]
    offline = [row for row in rows if row[0] not in online]
    seated = {pk: table for pk, status, table in offline if status == CALLED and table}
    ready = [pk for pk, _status, _table in offline if pk not in seated]

    pinned = tournament.entrants.filter(pinned_table__isnull=False, withdrawn=False)
    pins = {pk: table for pk, table in pinned.values_list("pk", "pinned_table") if table}
    closed = set(tournament.closed_tables)
    if tournament.table_count:
        tables = set(range(1, tournament.table_count + 1)) - closed
    else:
        tables = {*range(1, len(rows) + len(closed) + len(pins) + 1), *pins.values()} - closed

    # Wherever they stand in the queue: those that were online until now, and those that are pinned.
    special = {pk for pk, status, _table in offline if status == CALLED}
    special.update(pk for pk, _entrant in _playing(entrant__in=pins))
    free = len(tables.difference(seated.values()))
    resting = _just_played(tournament) if free == len(tables) == 1 and ready[1:] else set()
    length = len(ready) if whole else free + (len(resting) + len(special) if resting else 0)
    while True:
        front = set(ready[:length])
        calls = _call(front | special.intersection(ready), seated, tables, pins, resting)
        if length >= len(ready) or len(front & calls.tables.keys()) == free:
            return Queue(calls, moved)
        length *= 2


def _just_played(tournament: Tournament) -> set[int]:
    """With only one table, the entrants of the last match on it."""
    played = Fixture.objects.filter(stage__tournament=tournament, table__isnull=False)
    last = played.exclude(called_at=None).order_by("-called_at", "-pk").values_list("pk", flat=True)
    return {entrant for _pk, entrant in _playing(fixture__in=list(last[:1]))}


def _call(
    ready: Collection[int],
    seated: Mapping[int, int],
    tables: set[int],
    pins: Mapping[int, int],
    resting: set[int],
) -> Calls:
    sides = defaultdict(list)
    for fixture, entrant in _playing(fixture__in=ready):
        sides[fixture].append(entrant)
    busy: dict[int, list[int]] = {table: [] for table in seated.values()}
    for fixture, entrant in _playing(entrant__in=list(chain(*sides.values()))):
        if fixture in seated:
            busy[seated[fixture]].append(entrant)
    return call_tables(sides, tables, busy, pins, resting)


def _playing(**which: Collection[int]) -> list[tuple[int, int]]:
    """Fixtures with their entrants, in playing order."""
    slots = Slot.objects.filter(absent=False, **which).order_by("fixture")
    return [(pk, entrant) for pk, entrant in slots.values_list("fixture", "entrant") if entrant]


def _with_a_room_or_bot(tournament: Tournament) -> set[int]:
    rooms = Match.objects.filter(room__tournament=tournament).exclude(status=Match.Status.VOID)
    bots = tournament.entrants.filter(team__members__player__bot_level__isnull=False)
    with_bots = _playing(entrant__in=list(bots.values_list("pk", flat=True)))
    return {*rooms.values_list("fixture", flat=True), *(pk for pk, _entrant in with_bots)}
