"""Tables of several sides, from which the top few advance until one table is left."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from splinkscore.brackets.formats import shared_tables
from splinkscore.brackets.formats.base import FINAL, MAIN, Format
from splinkscore.brackets.graph import Finisher, FixturePlan, FixtureStates, Plans, Source
from splinkscore.brackets.rematches import Closeness, reseed, same_part
from splinkscore.brackets.states import FixtureKey, FixtureRules
from splinkscore.errors import Problem
from splinkscore.i18n import gettext as _
from splinkscore.i18n import gettext_noop
from splinkscore.options import Number


class HeatsSettings(shared_tables.TableSettings):
    advance = Number[int](
        label=gettext_noop("Advancing from each table"),
        help=gettext_noop("At a short table, at least one side still goes out."),
        default=2,
        most=shared_tables.MOST_SIDES - 1,
    )

    def problems(self) -> list[Problem]:
        message = _("Fewer sides must advance than the %d at a table.") % self.sides
        return [Problem(message, "advance")] if self.advance >= self.sides else []


def _reseat(advancing: Sequence[Finisher], sides: int) -> list[list[Source]]:
    """The next round's tables: winners spread evenly, and those from one table kept apart."""
    tables = shared_tables.first_tables(len(advancing), sides)
    order = reseed(advancing, same_part(tables))
    return [[advancing[order[position - 1]] for position in table] for table in tables]


def _places(sources: Sequence[Source]) -> range:
    return range(1, len(sources) + 1)


class Heats(Format[HeatsSettings]):
    key = "heats"
    name = gettext_noop("Heats")
    summary = gettext_noop("The top few at each table advance, until one final table is left.")
    settings = HeatsSettings

    def draw(self, count: int, settings: HeatsSettings) -> list[FixturePlan]:
        plans: list[FixturePlan] = []
        tables: Sequence[Sequence[Source]] = shared_tables.first_tables(count, settings.sides)
        number = 1
        while len(tables) > 1:
            heats = [
                FixturePlan(FixtureKey(MAIN, number, at), tuple(t))
                for at, t in enumerate(tables, 1)
            ]
            advancing = [
                Finisher(key, place)
                for place in range(1, settings.advance + 1)
                for key, sources in heats
                if place < len(sources)
            ]
            plans += heats
            tables, number = _reseat(advancing, settings.sides), number + 1
        return [*plans, FixturePlan(FixtureKey(FINAL, number, 1), tuple(tables[0]))]

    def rules(self, plans: Plans) -> dict[FixtureKey, FixtureRules]:
        cuts = Counter(s.fixture for plan in plans for s in plan.sources if isinstance(s, Finisher))
        # For each round, how many slots advance (at 0) and how many go out in each table place.
        slots: dict[int, Counter[int]] = defaultdict(Counter)
        for key, sources in plans:
            slots[key.round].update(0 if at <= cuts[key] else at for at in _places(sources))
        rules = {}
        for key, sources in plans:
            if key.section == FINAL:
                rules[key] = FixtureRules(exit_places=tuple(_places(sources)))
                continue
            counts = slots[key.round]
            out = tuple(1 + sum(counts[n] for n in counts if n < at) for at in _places(sources))
            rules[key] = FixtureRules(cuts[key], exit_places=out, absent_place=out[-1])
        return rules

    def vacancies(
        self, count: int, settings: HeatsSettings, plans: Plans, states: FixtureStates
    ) -> Iterator[Plans]:
        return shared_tables.short_tables(count + 1, settings.sides, 1, plans)

    def closeness(self, count: int, settings: HeatsSettings) -> Closeness:
        return same_part(shared_tables.first_tables(count, settings.sides))

    def round_name(self, count: int, key: FixtureKey) -> str:
        return _("Final table") if key.section == FINAL else _("Heats, round %d") % key.round
