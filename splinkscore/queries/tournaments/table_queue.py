"""Which matches have a table, and which could be given one now."""

from collections import defaultdict
from collections.abc import Collection
from itertools import chain
from typing import Any, NamedTuple

from django.db.models import Q, QuerySet

from splinkscore.brackets.tables import Calls, call_tables
from splinkscore.models import Fixture, Match, Slot, TeamMember, Tournament


class Queue(NamedTuple):
    """Fixtures by primary key."""

    calls: Calls
    online: list[int]
    """Those that are played online, yet still hold a table or queue for one."""


def table_queue(tournament: Tournament, *, whole: bool = True) -> Queue:
    """Without `whole`, the queue is read only as far as the free tables could reach."""
    fixtures = Fixture.objects.filter(
        stage__tournament=tournament, status__in=[Fixture.Status.QUEUED, Fixture.Status.CALLED]
    )
    unmoved = Q(status=Fixture.Status.CALLED, table=None)
    at_a_table = Q(status=Fixture.Status.CALLED, table__isnull=False)
    online = _online(tournament)
    moved = list(fixtures.filter(online).exclude(unmoved).values_list("pk", flat=True))
    seated, ready = fixtures.filter(~online, at_a_table), fixtures.filter(~online, ~at_a_table)

    pinned = tournament.entrants.filter(pinned_table__isnull=False, withdrawn=False)
    pins = {pk: table for pk, table in pinned.values_list("pk", "pinned_table") if table}
    busy: dict[Any, list[int]] = {table: [] for table in seated.values_list("table", flat=True)}
    closed = set(tournament.closed_tables)
    if tournament.table_count:
        tables = set(range(1, tournament.table_count + 1)) - closed
    else:
        tables = {
            *range(1, fixtures.count() + len(closed) + len(pins) + 1),
            *pins.values(),
        } - closed

    front = ready if whole else _front(ready, seated, pins, len(tables - {*busy}))
    sides = defaultdict(list)
    for fixture, entrant in _playing(front).order_by("fixture").values_list("fixture", "entrant"):
        sides[fixture].append(entrant)
    elsewhere = _playing(seated).filter(entrant__in=list(chain(*sides.values())))
    for table, entrant in elsewhere.values_list("fixture__table", "entrant"):
        busy[table].append(entrant)
    return Queue(call_tables(sides, tables, busy, pins), moved)


def _playing(fixtures: QuerySet[Fixture] | list[int]) -> QuerySet[Slot]:
    return Slot.objects.filter(fixture__in=fixtures, absent=False, entrant__isnull=False)


def _online(tournament: Tournament) -> Q:
    """Picks the fixtures that are played in a room: all, or those with a room or a bot."""
    if tournament.online:
        return Q(pk__isnull=False)
    rooms = Match.objects.filter(room__tournament=tournament).exclude(status=Match.Status.VOID)
    bots = TeamMember.objects.filter(
        team__entrants__tournament=tournament, player__bot_level__isnull=False
    )
    with_bots = Slot.objects.filter(entrant__team__in=bots.values("team"), absent=False)
    return Q(
        pk__in=list(rooms.values_list("fixture", flat=True).union(with_bots.values("fixture")))
    )


def _front(
    ready: QuerySet[Fixture], seated: QuerySet[Fixture], pinned: Collection[int], free: int
) -> list[int]:
    """Enough to fill the free tables, with every fixture that is pinned or was online."""
    special = Q(pk__in=Slot.objects.filter(entrant__in=pinned).values("fixture"))
    special |= Q(status=Fixture.Status.CALLED)
    held_up = Slot.objects.filter(entrant__in=_playing(seated).values("entrant"), absent=False)
    first = ready.exclude(special).exclude(pk__in=held_up.values("fixture"))[:free]
    return [
        *ready.filter(special).values_list("pk", flat=True),
        *first.values_list("pk", flat=True),
    ]
