"""Lose twice and you are out."""

from collections import Counter

from splinkscore.brackets.formats.base import FINAL, MAIN
from splinkscore.brackets.formats.knockout import Knockout, finishers, knockout_rounds, pair_off
from splinkscore.brackets.graph import Finisher, FixturePlan, Plans
from splinkscore.brackets.seeding import bracket_depth
from splinkscore.brackets.states import FixtureKey, FixtureRules
from splinkscore.i18n import gettext as _
from splinkscore.i18n import gettext_noop
from splinkscore.options import Options, Switch

LOSERS = "losers"
FIRST_FINAL = FixtureKey(FINAL, 1, 1)
SECOND_FINAL = FixtureKey(FINAL, 2, 1)


class DoubleEliminationSettings(Options):
    second_final = Switch(
        label=gettext_noop("Second final"),
        help=gettext_noop("If the unbeaten finalist loses the final, it is played again."),
        default=True,
    )


def drop_order(losers: list[Finisher], winners_round: int) -> list[Finisher]:
    """Losers enter the losers' bracket in another order each round, to put off rematches."""
    top, bottom = losers[: len(losers) // 2], losers[len(losers) // 2 :]
    orders = (losers[::-1], top[::-1] + bottom[::-1], bottom + top, losers)
    return orders[(winners_round - 2) % len(orders)]


class DoubleElimination(Knockout[DoubleEliminationSettings]):
    key = "double_elimination"
    name = gettext_noop("Double elimination")
    summary = gettext_noop("Lose twice and you are out.")
    settings = DoubleEliminationSettings

    def draw(self, count: int, settings: DoubleEliminationSettings) -> list[FixturePlan]:
        rounds = knockout_rounds(count)
        plans, survivors = list(rounds[0]), finishers(rounds[0], 2)
        for number, winners in enumerate(rounds[1:], 2):
            thinning = pair_off(LOSERS, 2 * number - 3, survivors)
            dropped = drop_order(finishers(winners, 2), number)
            pairs = zip(dropped, finishers(thinning, 1), strict=True)
            joining = pair_off(LOSERS, 2 * number - 2, [side for pair in pairs for side in pair])
            plans += [*winners, *thinning, *joining]
            survivors = finishers(joining, 1)
        plans.append(FixturePlan(FIRST_FINAL, (*finishers(rounds[-1], 1), *survivors)))
        if settings.second_final:
            sides = Finisher(FIRST_FINAL, 2), Finisher(FIRST_FINAL, 1)
            plans.append(FixturePlan(SECOND_FINAL, sides))
        return plans

    def rules(self, plans: Plans) -> dict[FixtureKey, FixtureRules]:
        widths = Counter(plan.key.round for plan in plans if plan.key.section == LOSERS)

        def places(key: FixtureKey) -> tuple[int, int]:
            if key.section == FINAL:
                return 1, 2
            # Sides both absent from a winners' match go out where its loser would have dropped.
            out = key.round if key.section == LOSERS else max(1, 2 * key.round - 2)
            return (shared := 3 + sum(widths[number] for number in widths if number > out)), shared

        return {
            key: FixtureRules(if_earned=key == SECOND_FINAL, exit_places=places(key))
            for key, _sources in plans
        }

    def section_name(self, section: str) -> str:
        names = {MAIN: _("Winners’ bracket"), LOSERS: _("Losers’ bracket"), FINAL: _("Final")}
        return names[section]

    def round_name(self, count: int, key: FixtureKey) -> str:
        if key.section == FINAL:
            return _("Second final") if key == SECOND_FINAL else _("Final")
        if key.section == LOSERS:
            is_last = key.round == 2 * bracket_depth(count) - 2
            return _("Losers’ final") if is_last else _("Losers’ round %d") % key.round
        is_last = key.round == bracket_depth(count)
        return _("Winners’ final") if is_last else _("Winners’ round %d") % key.round
