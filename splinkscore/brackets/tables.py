"""The table queue: which ready fixture goes to which table."""

from collections.abc import Collection, Iterable, Mapping, Set
from dataclasses import dataclass

from splinkscore.i18n import gettext as _


@dataclass(frozen=True)
class Calls:
    tables: dict[int, int]
    waiting: list[int]
    """In order, those that will be called once a table and their entrants are free."""
    stuck: dict[int, str]
    """Those that need the organiser, with the reason."""


def call_tables(
    ready: Mapping[int, Collection[int]],
    open_tables: Iterable[int],
    busy: Mapping[int, Collection[int]],
    pins: Mapping[int, int],
    resting: Set[int] = frozenset(),
) -> Calls:
    """Fill the free tables. Opponents never change, and nobody is called to two tables.

    `ready` has the entrants of each ready fixture without a table, in playing order. `busy` has
    the entrants at each table in use. `pins` has the table of each entrant who must stay at one.
    Those who are `resting` have just played, and let any other match go first.
    """
    usable = set(open_tables)
    needs = {fixture: {pins[e] for e in sides if e in pins} for fixture, sides in ready.items()}
    wanted, pinned = set().union(*needs.values()), set(pins.values())
    # Tables that someone is pinned to are the last to go to anyone else.
    free = sorted(usable - busy.keys(), key=lambda t: (t in wanted, t in pinned, t))
    seated = {entrant for sides in busy.values() for entrant in sides}
    calls = Calls({}, [], {})
    for fixture, sides in sorted(ready.items(), key=lambda item: not resting.isdisjoint(item[1])):
        need = needs[fixture]
        table = next((table for table in free if not need or table in need), None)
        if len(need) > 1:
            message = _("Its entrants are pinned to different tables: %s.")
            calls.stuck[fixture] = message % ", ".join(map(str, sorted(need)))
        elif not need <= usable:
            message = _("An entrant is pinned to table %d, which is not open.")
            calls.stuck[fixture] = message % min(need)
        elif table is None or not seated.isdisjoint(sides):
            calls.waiting.append(fixture)
        else:
            calls.tables[fixture] = table
            free.remove(table)
            seated.update(sides)
    return calls
