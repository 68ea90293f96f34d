"""Estimating how long a chain of stages takes, and suggesting one that fits the day."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from splinkscore.brackets.chain import StagePlan, field_sizes
from splinkscore.brackets.formats import FORMATS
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


def _plan(key: str, takes: int | None = None, **settings: Any) -> StagePlan:
    return StagePlan(FORMATS[key], FORMATS[key].clean(settings), takes)


def _two_sided(count: int) -> Iterator[tuple[int, tuple[StagePlan, ...]]]:
    yield 1, (_plan("single_elimination"),)
    yield 2, (_plan("double_elimination"),)
    if count > 4:
        yield 2, (_plan("single_elimination", plate=True),)
    if 2 < count <= LARGEST_ROUND_ROBIN:
        yield count - 1, (_plan("round_robin", groups=1),)
    if count < 6:
        return
    for groups in sorted({tables_for(count, 4), max(2, tables_for(count, 6))}):
        playoff = _plan("single_elimination", takes=2 * groups)
        yield count // groups - 1, (_plan("round_robin", groups=groups), playoff)
    for rounds in range(3, bracket_depth(count) + 1):
        swiss = _plan("swiss", rounds=rounds)
        yield rounds, (swiss, _plan("single_elimination", takes=4 if count < 24 else 8))
    yield bracket_depth(count), (_plan("swiss", rounds=bracket_depth(count)),)


def _shared_tables(count: int, sides: int) -> Iterator[tuple[int, tuple[StagePlan, ...]]]:
    for advance in sorted({sides // 2, 1} if count > sides else {1}, reverse=True):
        yield 1, (_plan("heats", sides=sides, advance=advance),)
    final = (_plan("heats", takes=sides, sides=sides, advance=1),) if count > sides else ()
    for rounds in range(2, MOST_QUALIFYING_ROUNDS + 1):
        yield rounds, (_plan("qualifying", sides=sides, rounds=rounds), *final)
