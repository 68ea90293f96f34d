"""Estimating how long a chain of stages takes, and suggesting one that fits the day."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from splinkscore.brackets.chain import StagePlan, field_sizes
from splinkscore.brackets.formats.base import Format
from splinkscore.brackets.formats.double_elimination import DoubleElimination
from splinkscore.brackets.formats.heats import Heats
from splinkscore.brackets.formats.qualifying import Qualifying
from splinkscore.brackets.formats.round_robin import RoundRobin
from splinkscore.brackets.formats.single_elimination import SingleElimination
from splinkscore.brackets.formats.swiss import Swiss
from splinkscore.brackets.seeding import bracket_depth, tables_for
from splinkscore.errors import InvalidInput, Problem
from splinkscore.i18n import gettext as _

LARGEST_ROUND_ROBIN = 10
MOST_QUALIFYING_ROUNDS = 5


class Suggestion(NamedTuple):
    chain: tuple[StagePlan, ...]
    minutes: int
    matches_each: int
    """The fewest that anyone plays, a Swiss bye aside."""
    fits: bool


def estimate(chain: Sequence[StagePlan], count: int, *, tables: int, match_minutes: int) -> int:
    """Minutes from the first match to the last, counting a second final but no breaks."""
    if count < 2:
        raise InvalidInput(Problem(_("A tournament needs at least two entrants."), "entrants"))
    if tables < 1:
        raise InvalidInput(Problem(_("There must be at least one table."), "tables"))
    if match_minutes < 1:
        raise InvalidInput(Problem(_("A match takes at least a minute."), "match_minutes"))
    stages = zip(chain, field_sizes(chain, count), strict=True)
    return match_minutes * sum(plan.format.length(n, plan.settings, tables) for plan, n in stages)


def suggest(
    count: int, *, tables: int, hours: float, match_minutes: int, sides: int = 2
) -> list[Suggestion]:
    """First those that fit the hours, most matches each first; then the rest, shortest first."""
    found = []
    for each, chain in _two_sided(count) if sides == 2 else _shared_tables(count, sides):
        minutes = estimate(chain, count, tables=tables, match_minutes=match_minutes)
        found.append(Suggestion(chain, minutes, each, minutes <= hours * 60))
    # Of two with as many matches each, the one that ends in a final is listed first.
    fitting = sorted((s for s in found if s.fits), key=lambda s: (-s.matches_each, -len(s.chain)))
    return fitting + sorted((s for s in found if not s.fits), key=lambda s: s.minutes)


def _plan(format_: Format[Any], takes: int | None = None, **settings: Any) -> StagePlan:
    return StagePlan(format_, format_.clean(settings), takes)


def _two_sided(count: int) -> Iterator[tuple[int, tuple[StagePlan, ...]]]:
    yield 1, (_plan(SingleElimination()),)
    yield 2, (_plan(DoubleElimination()),)
    if 2 < count <= LARGEST_ROUND_ROBIN:
        yield count - 1, (_plan(RoundRobin(), groups=1),)
    if count < 6:
        return
    for groups in sorted({tables_for(count, 4), max(2, tables_for(count, 6))}):
        playoff = _plan(SingleElimination(), takes=2 * groups)
        yield count // groups - 1, (_plan(RoundRobin(), groups=groups), playoff)
    for rounds in range(3, bracket_depth(count) + 1):
        swiss = _plan(Swiss(), rounds=rounds)
        yield rounds, (swiss, _plan(SingleElimination(), takes=4 if count < 24 else 8))
    yield bracket_depth(count), (_plan(Swiss(), rounds=bracket_depth(count)),)


def _shared_tables(count: int, sides: int) -> Iterator[tuple[int, tuple[StagePlan, ...]]]:
    for advance in sorted({sides // 2, 1} if count > sides else {1}, reverse=True):
        yield 1, (_plan(Heats(), sides=sides, advance=advance),)
    final = (_plan(Heats(), takes=sides, sides=sides, advance=1),) if count > sides else ()
    for rounds in range(2, MOST_QUALIFYING_ROUNDS + 1):
        yield rounds, (_plan(Qualifying(), sides=sides, rounds=rounds), *final)
