"""Lose once and you are out."""

from splinkscore.brackets.formats.base import MAIN
from splinkscore.brackets.formats.knockout import Knockout, finishers, knockout_rounds
from splinkscore.brackets.graph import FixturePlan, Plans
from splinkscore.brackets.seeding import bracket_depth
from splinkscore.brackets.states import FixtureKey, FixtureRules
from splinkscore.i18n import gettext as _
from splinkscore.i18n import gettext_noop
from splinkscore.options import Options, Switch

THIRD = "third"


class SingleEliminationSettings(Options):
    third_place = Switch(
        label=gettext_noop("Third-place match"),
        help=gettext_noop("The losers of the semi-finals play for third place."),
        default=False,
    )


class SingleElimination(Knockout[SingleEliminationSettings]):
    key = "single_elimination"
    name = gettext_noop("Single elimination")
    summary = gettext_noop("Lose once and you are out.")
    settings = SingleEliminationSettings

    def draw(self, count: int, settings: SingleEliminationSettings) -> list[FixturePlan]:
        rounds = knockout_rounds(count)
        plans = [plan for fixtures in rounds for plan in fixtures]
        if settings.third_place and count > 2:
            key = FixtureKey(THIRD, len(rounds), 1)
            plans.insert(-1, FixturePlan(key, tuple(finishers(rounds[-2], 2))))
        return plans

    def rules(self, plans: Plans) -> dict[FixtureKey, FixtureRules]:
        last = plans[-1].key.round
        plays_for_third = any(plan.key.section == THIRD for plan in plans)

        def places(key: FixtureKey) -> tuple[int, int]:
            if key.round == last:
                return (3, 4) if key.section == THIRD else (1, 2)
            if plays_for_third and key.round == last - 1:
                return 4, 4  # only those absent from a semi-final go out here
            return (shared := 2 ** (last - key.round) + 1), shared

        return {plan.key: FixtureRules(exit_places=places(plan.key)) for plan in plans}

    def is_final(self, count: int, key: FixtureKey) -> bool:
        return key == FixtureKey(MAIN, bracket_depth(count), 1)

    def section_name(self, section: str) -> str:
        return _("Third place") if section == THIRD else ""

    def round_name(self, count: int, key: FixtureKey) -> str:
        if key.section == THIRD:
            return _("Third place")
        to_go = bracket_depth(count) - key.round
        names = (_("Final"), _("Semi-finals"), _("Quarter-finals"))
        return names[to_go] if to_go < len(names) else _("Round of %d") % 2 ** (to_go + 1)
