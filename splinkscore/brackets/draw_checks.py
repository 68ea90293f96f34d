"""Checking that an imported draw is one that its format could have made."""

from collections import Counter
from collections.abc import Sequence

from splinkscore.brackets.formats.base import MAIN
from splinkscore.brackets.graph import VACANT, Finisher, FixturePlan
from splinkscore.brackets.progress import Draw
from splinkscore.errors import InvalidInput
from splinkscore.i18n import gettext as _


def check_draw(draw: Draw, latecomers: int) -> None:
    """Swaps and latecomers may move seeds and add fixtures, but not change where winners go."""
    if draw.format.mixes:
        _check_seatings(draw)
        return
    first_count = draw.count - latecomers
    if draw.count < 2 and not draw.plans and not latecomers:
        return
    if first_count < 2 or not _fits_format(draw, draw.format.draw(first_count, draw.settings)):
        raise InvalidInput(_("Its fixtures are not those of its format."))
    seated = [
        (seed, key)
        for key, sources in draw.plans
        for seed in sources
        if isinstance(seed, int) and VACANT < seed <= draw.count
    ]
    # Pairs that were moved to give rests may leave someone twice in a round.
    moved = draw.format.any_order and _pairs_meet_once_a_leg(draw)
    at_once = Counter((seed, key if moved else key.round) for seed, key in seated)
    sections = Counter(seed for seed, _section in {(seed, key.section) for seed, key in seated})
    if max([*at_once.values(), *sections.values()], default=0) > 1:
        raise InvalidInput(_("An entrant is drawn in two places at once."))
    if len(sections) < draw.count and not draw.format.by_round:
        raise InvalidInput(_("An entrant is missing from the draw."))


def _pairs_meet_once_a_leg(draw: Draw) -> bool:
    met = Counter(frozenset(sources) for _key, sources in draw.plans if VACANT not in sources)
    return max(met.values(), default=0) <= (draw.settings.get("legs") or 1)


def _check_seatings(draw: Draw) -> None:
    """Any table of four or six can come about, since players come and go and settings change."""
    keys = [plan.key for plan in draw.plans]
    rounds = [key.round for key in keys]
    seated = [(seed, key.round) for key, sources in draw.plans for seed in sources]
    if not (
        len(set(keys)) == len(keys)
        and rounds == sorted(rounds)
        and len(set(rounds)) == max(rounds, default=0) <= draw.format.most_rounds
        and all(key.section == MAIN and len(sources) in (4, 6) for key, sources in draw.plans)
        and all(seed in range(1, draw.count + 1) for seed, _round in seated)
    ):
        raise InvalidInput(_("Its fixtures are not those of its format."))
    if len(set(seated)) < len(seated):
        raise InvalidInput(_("An entrant is drawn in two places at once."))


def _fits_format(draw: Draw, fresh: Sequence[FixturePlan]) -> bool:
    keys, sides = [plan.key for plan in draw.plans], draw.format.sides(draw.settings)
    if len(set(keys)) < len(keys) or not all(2 <= len(p.sources) <= sides for p in draw.plans):
        return False
    if draw.format.by_round:
        rounds = [key.round for key in keys]
        in_order = rounds == sorted(rounds) and len(set(rounds)) == max(rounds, default=-1)
        kept, added = in_order and rounds[-1] <= draw.format.most_rounds, draw.plans
    else:
        # A change of plan adds its fixtures at the end, where a fresh draw may not have them.
        same = set(map(_fixed_part, draw.plans[: len(fresh)])) == set(map(_fixed_part, fresh))
        kept = same and _feeders_come_first(draw)
        added = draw.plans[len(fresh) :]
    sections = {plan.key.section for plan in fresh} if draw.format.has_standings else set()
    return kept and all(
        plan.key.section in sections and not _fixed_part(plan).sources for plan in added
    )


def _feeders_come_first(draw: Draw) -> bool:
    plans = draw.plans
    order = {plan.key: at for at, plan in enumerate(plans)}
    for key, rules in draw.format.rules(plans).items():
        if rules.also_fed_by and order.get(rules.also_fed_by, len(plans)) > order[key]:
            return False
    return all(
        order.get(source.fixture, at) < at
        for at, plan in enumerate(plans)
        for source in plan.sources
        if isinstance(source, Finisher)
    )


def _fixed_part(plan: FixturePlan) -> FixturePlan:
    """The part of a plan that no swap changes: its key, and its sources if fixtures fill it."""
    fed = any(isinstance(source, Finisher) for source in plan.sources)
    return plan if fed else FixturePlan(plan.key, ())
