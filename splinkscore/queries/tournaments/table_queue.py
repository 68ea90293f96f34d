"""Which matches have a table, and which could be given one now."""

from collections import defaultdict
from typing import NamedTuple

from splinkscore.brackets.tables import Calls, call_tables
from splinkscore.models import Fixture, Match, Side, TeamMember, Tournament


class Queue(NamedTuple):
    """Fixtures by primary key."""

    calls: Calls[int]
    online: list[int]
    """Those that are played online, yet still hold a table or queue for one."""


def table_queue(tournament: Tournament) -> Queue:
    members = TeamMember.objects.filter(team__entrants__tournament=tournament)
    bots = set(members.filter(player__bot_level__isnull=False).values_list("team", flat=True))
    pinned = tournament.entrants.filter(pinned_table__isnull=False, withdrawn=False)
    pins = {pk: table for pk, table in pinned.values_list("pk", "pinned_table") if table}
    sides = Side.objects.filter(
        match__fixture__stage__tournament=tournament,
        match__fixture__status__in=[Fixture.Status.QUEUED, Fixture.Status.CALLED],
        withdrawn=False,
    ).exclude(match__status=Match.Status.VOID)

    entrants, statuses, online = defaultdict(list), {}, set()
    for fixture, status, table, room, entrant, team in sides.order_by("match__fixture").values_list(
        "match__fixture",
        "match__fixture__status",
        "match__fixture__table",
        "match__room",
        "entrant",
        "team",
    ):
        entrants[fixture].append(entrant)
        statuses[fixture] = (status, table)
        if tournament.online or room or team in bots:
            online.add(fixture)

    ready, busy = {}, {}
    for fixture, (status, table) in statuses.items():
        if fixture in online:
            continue
        if status == Fixture.Status.CALLED and table:
            busy[table] = entrants[fixture]
        else:
            ready[fixture] = entrants[fixture]

    closed = set(tournament.closed_tables)
    if tournament.table_count:
        tables = set(range(1, tournament.table_count + 1))
    else:
        tables = {*range(1, len(statuses) + len(closed) + len(pins) + 1), *pins.values()}
    moved = [fixture for fixture in online if statuses[fixture] != (Fixture.Status.CALLED, None)]
    return Queue(call_tables(ready, tables - closed, busy, pins), moved)


class AtTable(NamedTuple):
    match: str
    number: int | None
    round_name: str
    begun: bool
    sides: list[tuple[str, int]]


def at_table(tournament: Tournament, table: int) -> AtTable | None:
    """The match at a table. It must be cheap: every tablet asks after every round."""
    called = Match.objects.filter(
        fixture__stage__tournament=tournament,
        fixture__status=Fixture.Status.CALLED,
        fixture__table=table,
    )
    match = called.exclude(status=Match.Status.VOID).with_sides().first()
    if match is None or match.fixture is None:
        return None
    sides = [(side.name, side.total) for side in match.sides.all() if not side.withdrawn]
    fixture = match.fixture
    return AtTable(
        match.public_id, fixture.number, fixture.round_name, match.rounds_played > 0, sides
    )
