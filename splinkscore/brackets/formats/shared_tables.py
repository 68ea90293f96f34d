"""What the formats that seat several sides at one table have in common."""

from collections.abc import Iterator

from splinkscore.brackets.graph import VACANT, FixturePlan, Plans
from splinkscore.brackets.seeding import snake, tables_for
from splinkscore.i18n import gettext_noop
from splinkscore.options import Number, Options

MOST_SIDES = 12


class TableSettings(Options):
    sides = Number[int](
        label=gettext_noop("Sides at a table"),
        help=gettext_noop("Some tables are short if the entrants do not divide evenly."),
        default=4,
        least=3,
        most=MOST_SIDES,
    )


def first_tables(count: int, sides: int) -> list[list[int]]:
    return snake(range(1, count + 1), tables_for(count, sides))


def short_tables(seed: int, sides: int, number: int, plans: Plans) -> Iterator[Plans]:
    """Add `seed` to each fixture of a round that has room, the emptiest first."""
    seated = {key: [s for s in sources if s != VACANT] for key, sources in plans}
    short = [key for key in seated if key.round == number and len(seated[key]) < sides]
    for key in sorted(short, key=lambda key: len(seated[key])):
        filled = FixturePlan(key, (*seated[key], seed))
        yield [filled if plan.key == key else plan for plan in plans]
