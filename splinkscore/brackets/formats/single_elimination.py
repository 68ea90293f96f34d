"""Lose once and you are out."""

from itertools import zip_longest

from splinkscore.brackets.formats.base import MAIN
from splinkscore.brackets.formats.knockout import Knockout, finishers, knockout_rounds, pair_off
from splinkscore.brackets.graph import FixturePlan, Plans
from splinkscore.brackets.plate import PLATE
from splinkscore.brackets.seeding import bracket_depth
from splinkscore.brackets.states import FixtureKey, FixtureRules
from splinkscore.i18n import gettext as _
from splinkscore.i18n import gettext_noop
from splinkscore.options import Options, Switch

THIRD = "third"
SMALLEST_WITH_PLATE = 4


class SingleEliminationSettings(Options):
    third_place = Switch(
        label=gettext_noop("Third-place match"),
        help=gettext_noop("The losers of the semi-finals play for third place."),
        default=False,
    )
    plate = Switch(
        label=gettext_noop("Plate"),
        help=gettext_noop(
            "A second knockout for those who lose their first match, so everyone plays twice."
        ),
        default=False,
    )


def _has_plate(count: int, settings: SingleEliminationSettings) -> bool:
    """With four entrants it would be the third-place match over again."""
    return settings.plate and count >= SMALLEST_WITH_PLATE + settings.third_place


def _plate_rounds(openers: Plans) -> list[list[FixturePlan]]:
    rounds = [pair_off(PLATE, 1, finishers(openers, 2))]
    while len(rounds[-1]) > 1:
        rounds.append(pair_off(PLATE, len(rounds) + 1, finishers(rounds[-1], 1)))
    return rounds


class SingleElimination(Knockout[SingleEliminationSettings]):
    key = "single_elimination"
    name = gettext_noop("Single elimination")
    summary = gettext_noop("Lose once and you are out.")
    settings = SingleEliminationSettings

    def warnings(self, count: int, settings: SingleEliminationSettings) -> list[str]:
        if settings.plate and count < SMALLEST_WITH_PLATE:
            return [_("A plate needs four entrants, so there will be none.")]
        return []

    def draw(self, count: int, settings: SingleEliminationSettings) -> list[FixturePlan]:
        rounds = knockout_rounds(count)
        plate = _plate_rounds(rounds[0]) if _has_plate(count, settings) else []
        # The plate runs a round behind, since a first loss can come in round 2. The final is last.
        in_step = zip_longest(rounds[:-1], [None, *plate])
        plans = [plan for both in in_step for each in both for plan in each or ()] + rounds[-1]
        if settings.third_place and count > 2:
            key = FixtureKey(THIRD, len(rounds), 1)
            plans.insert(-1, FixturePlan(key, tuple(finishers(rounds[-2], 2))))
        return plans

    def rules(self, plans: Plans) -> dict[FixtureKey, FixtureRules]:
        last = max(plan.key.round for plan in plans)
        plays_for_third = any(plan.key.section == THIRD for plan in plans)

        def places(key: FixtureKey) -> tuple[int, int]:
            if key.round == last:
                return (3, 4) if key.section == THIRD else (1, 2)
            if plays_for_third and key.round == last - 1:
                return 4, 4  # only those absent from a semi-final go out here
            return (shared := 2 ** (last - key.round) + 1), shared

        def rules(key: FixtureKey) -> FixtureRules:
            if key.section != PLATE:
                return FixtureRules(exit_places=places(key))
            # Where round 2 is the final, its loser is the runner-up and plays no more.
            takes_late_loser = key.round == 1 and last > 2
            onward = FixtureKey(MAIN, 2, key.position) if takes_late_loser else None
            return FixtureRules(also_fed_by=onward)

        return {plan.key: rules(plan.key) for plan in plans}

    def is_final(self, count: int, key: FixtureKey) -> bool:
        return key == FixtureKey(MAIN, bracket_depth(count), 1)

    def section_name(self, section: str) -> str:
        return {THIRD: _("Third place"), PLATE: _("Plate")}.get(section, "")

    def round_name(self, count: int, key: FixtureKey) -> str:
        if key.section == THIRD:
            return _("Third place")
        to_go = bracket_depth(count) - key.round
        if key.section == PLATE:
            closing = {1: _("Plate final"), 2: _("Plate semi-finals")}
            return closing.get(to_go) or _("Plate round %d") % key.round
        names = (_("Final"), _("Semi-finals"), _("Quarter-finals"))
        return names[to_go] if to_go < len(names) else _("Round of %d") % 2 ** (to_go + 1)
