"""Tables of several sides, from which the top few advance until one table is left."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from splinkscore.brackets.format import FINAL, MAIN, DrawLayout, Format, Opening
from splinkscore.brackets.formats.knockout import exits
from splinkscore.brackets.formats.round_by_round import short_tables
from splinkscore.brackets.graph import Finisher, FixturePlan, FixtureStates, Source
from splinkscore.brackets.rematches import Closeness, separate, together
from splinkscore.brackets.seeding import snake, tables_for
from splinkscore.brackets.settings import Setting, Settings
from splinkscore.brackets.states import FixtureKey, FixtureRules
from splinkscore.errors import InvalidInput, Problem
from splinkscore.i18n import gettext as _
from splinkscore.i18n import gettext_noop

SIDES = Setting(
    key="sides",
    label=gettext_noop("Sides at a table"),
    help=gettext_noop("Some tables are short if the entrants do not divide evenly."),
    default=4,
    least=3,
    most=12,
)


def first_tables(count: int, sides: int) -> list[list[int]]:
    return snake(range(1, count + 1), tables_for(count, sides))


def _reseat(advancing: Sequence[Finisher], sides: int) -> list[list[Source]]:
    """Spread the winners evenly, and part those who come from one table."""
    numbered = dict(enumerate(advancing, 1))
    tiers: dict[int, list[int]] = {}
    mates: dict[FixtureKey, list[int]] = {}
    for number, finisher in numbered.items():
        tiers.setdefault(finisher.place, []).append(number)
        mates.setdefault(finisher.fixture, []).append(number)
    rivals = {n: [m for m in mates[f.fixture] if m != n] for n, f in numbered.items()}
    tables = first_tables(len(advancing), sides)
    moved = separate(list(tiers.values()), rivals, together(tables))
    seated = {position: numbered[number] for number, position in moved.items()}
    return [[seated[position] for position in table] for table in tables]


class Heats(Format):
    key = "heats"
    name = gettext_noop("Heats")
    summary = gettext_noop("The top few at each table advance, until one final table is left.")
    layout = DrawLayout.TABLE
    settings = (
        SIDES,
        Setting(
            key="advance",
            label=gettext_noop("Advancing from each table"),
            help=gettext_noop("At a short table, at least one side still goes out."),
            default=2,
            most=SIDES.most - 1,
        ),
    )

    def clean(self, given: Settings) -> dict[str, Any]:
        settings = super().clean(given)
        if settings["advance"] >= settings["sides"]:
            message = _("Fewer sides must advance than the %d at a table.") % settings["sides"]
            raise InvalidInput(Problem(message, "advance"))
        return settings

    def sides(self, settings: Settings) -> int:
        return int(settings["sides"])

    def draw(self, count: int, settings: Settings) -> list[FixturePlan]:
        plans: list[FixturePlan] = []
        tables: Sequence[Sequence[Source]] = first_tables(count, settings["sides"])
        number = 1
        while len(tables) > 1:
            heats = [
                FixturePlan(FixtureKey(MAIN, number, at), tuple(t))
                for at, t in enumerate(tables, 1)
            ]
            advancing = [
                Finisher(key, place)
                for place in range(1, settings["advance"] + 1)
                for key, sources in heats
                if place < len(sources)
            ]
            plans += heats
            tables, number = _reseat(advancing, settings["sides"]), number + 1
        return [*plans, FixturePlan(FixtureKey(FINAL, number, 1), tuple(tables[0]))]

    def terms(self, plans: Sequence[FixturePlan]) -> dict[FixtureKey, FixtureRules]:
        cuts = Counter(s.fixture for plan in plans for s in plan.sources if isinstance(s, Finisher))
        return {key: FixtureRules(cut) for key, cut in cuts.items()}

    def places(self, count: int, states: FixtureStates) -> dict[int, int]:
        # For each round, how many slots advance (at 0) and how many go out in each table place.
        slots: dict[int, Counter[int]] = {}
        for key, state in states.items():
            slots.setdefault(key.round, Counter()).update(
                0 if place <= state.terms.cut else place
                for place in range(1, len(state.occupants) + 1)
            )
        places = {}
        for seed, key, state, place in exits(states):
            if key.section != FINAL:
                took = len(state.occupants) if seed in state.absent else place
                place = 1 + sum(many for at, many in slots[key.round].items() if at < took)
            places[seed] = place
        return places

    def openings(
        self, count: int, settings: Settings, plans: Sequence[FixturePlan], states: FixtureStates
    ) -> Iterator[Opening]:
        return short_tables(count + 1, settings["sides"], 1, plans)

    def closeness(self, count: int, settings: Settings) -> Closeness:
        return together(first_tables(count, settings["sides"]))

    def round_name(self, count: int, key: FixtureKey) -> str:
        return _("Final table") if key.section == FINAL else _("Heats, round %d") % key.round
