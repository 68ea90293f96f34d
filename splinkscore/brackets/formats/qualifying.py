"""Rounds at tables of several sides, with points by place."""

from collections.abc import Sequence

from splinkscore.brackets.formats.revised_rules import revised_rules_setting
from splinkscore.brackets.formats.round_by_round import MOST_ROUNDS, ByRound
from splinkscore.brackets.formats.shared_tables import TableSettings, first_tables
from splinkscore.brackets.graph import FixtureStates, Plans
from splinkscore.brackets.records import meetings
from splinkscore.brackets.rematches import keep_apart, same_part
from splinkscore.brackets.states import FixtureKey, FixtureRules
from splinkscore.brackets.tiebreaks import tiebreaks_setting
from splinkscore.i18n import gettext as _
from splinkscore.i18n import gettext_noop
from splinkscore.options import Number


class QualifyingSettings(TableSettings):
    rounds = Number[int | None](
        label=gettext_noop("Qualifying rounds"),
        help=gettext_noop(
            "How many matches everyone plays. Leave it empty to play until you finish."
        ),
        default=3,
        optional=True,
        most=MOST_ROUNDS,
    )
    tiebreaks = tiebreaks_setting(
        "score_difference", "head_to_head", "opponents_strength", "recorded_draw"
    )
    revised_rules = revised_rules_setting()


class Qualifying(ByRound[QualifyingSettings]):
    key = "qualifying"
    name = gettext_noop("Qualifying rounds")
    numbered_round = gettext_noop("Qualifying round %d")
    summary = gettext_noop("Everyone plays each match at a new table, for points by place.")
    settings = QualifyingSettings

    def warnings(self, count: int, settings: QualifyingSettings) -> list[str]:
        tables, rounds = first_tables(count, settings.sides), settings.rounds or 1
        too_few_tables = rounds > 1 and len(tables) < max(map(len, tables))
        opponents_each_round = sum(len(table) * (len(table) - 1) for table in tables)
        too_few_opponents = rounds * opponents_each_round > count * (count - 1)
        message = _("With %d entrants, some will meet more than once.") % count
        return [message] if too_few_tables or too_few_opponents else []

    def seat_round(
        self, seeds: Sequence[int], settings: QualifyingSettings, states: FixtureStates
    ) -> list[list[int]]:
        tables = [[seeds[at - 1] for at in t] for t in first_tables(len(seeds), settings.sides)]
        rivals: dict[int, list[int]] = {seed: [] for seed in seeds}
        for (one, other), times in meetings(states).items():
            if one in rivals and other in rivals:
                rivals[one] += [other] * times
                rivals[other] += [one] * times
        seated = {at: seed for seed, at in keep_apart([seeds], rivals, same_part(tables)).items()}
        return [sorted(seated[at] for at in table) for table in tables]

    def rules(self, plans: Plans) -> dict[FixtureKey, FixtureRules]:
        return {plan.key: FixtureRules(cut=0) for plan in plans}
