"""A tournament's chain of stages: who qualifies for the next, and everyone's overall place."""

from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import Any, NamedTuple

from splinkscore.brackets.facts import StageFacts
from splinkscore.brackets.formats.base import Format
from splinkscore.brackets.progress import Progress
from splinkscore.brackets.rematches import reseed
from splinkscore.brackets.seeding import shared_places
from splinkscore.errors import InvalidInput, Problem
from splinkscore.i18n import gettext as _
from splinkscore.options import Options


class StagePlan(NamedTuple):
    """One stage of a chain, before it is drawn."""

    format: Format[Any]
    settings: Options
    takes: int | None = None
    """How many it takes from the stage before; None for everyone."""


class Qualifiers(NamedTuple):
    seeds: tuple[int, ...] = ()
    """The finished stage's seeds that go through, in the next stage's seed order."""
    level: tuple[int, ...] = ()
    """Those tied across the cut. While there are any, nobody goes through until lots are drawn."""


class StagePlaces(NamedTuple):
    """A stage that has been drawn."""

    entrants: Sequence[int]
    """In the stage's seed order, an id for each entrant that is the same in every stage."""
    places: Mapping[int, int]
    """By the stage's seeds, as `Progress.places`."""


def field_sizes(chain: Sequence[StagePlan], count: int) -> list[int]:
    """How many entrants play in each stage, if `count` enter the tournament."""
    sizes = []
    for plan in chain:
        count = min(count, plan.takes or count)
        sizes.append(count)
    return sizes


def check_chain(chain: Sequence[StagePlan], count: int) -> list[str]:
    """The warnings for set-up, or `InvalidInput`."""
    if not chain:
        raise InvalidInput(_("A tournament needs at least one stage."))
    if chain[0].takes is not None:
        raise InvalidInput(Problem(_("The first stage takes every entrant."), "takes"))
    if any(plan.takes is not None and plan.takes < 2 for plan in chain):
        raise InvalidInput(Problem(_("A stage takes at least two entrants."), "takes"))
    if len(chain) > 1 and any(plan.format.mixes for plan in chain):
        raise InvalidInput(Problem(_("A mixer is a tournament’s only stage."), "format"))
    warnings = []
    for number, (plan, size) in enumerate(zip(chain, field_sizes(chain, count), strict=True), 1):
        if plan.takes and plan.takes > size:
            message = _("Stage %(number)d has room for %(takes)d, but only %(size)d can reach it.")
            warnings.append(message % {"number": number, "takes": plan.takes, "size": size})
        warnings += plan.format.warnings(size, plan.settings) if size > 1 else []
    return warnings


def choose_qualifiers(progress: Progress, facts: StageFacts, following: StagePlan) -> Qualifiers:
    """Who goes through: group winners, then runners-up and so on, but nobody who has withdrawn."""
    if not progress.over:
        raise InvalidInput(_("The stage is not over, so nobody goes through yet."))
    group_of = {row.seed: row.section for row in progress.standings}
    groups: dict[str, list[int]] = {}
    for seed in sorted(progress.places.keys() - facts.withdrawn.keys()):
        groups.setdefault(group_of.get(seed, ""), []).append(seed)
    lots = facts.lots if progress.places.keys() <= facts.lots.keys() else {}
    sort_keys: dict[int, tuple[int, int, int]] = {}
    for seeds in groups.values():
        own = {seed: (progress.places[seed], lots.get(seed, 0)) for seed in seeds}
        sort_keys |= {seed: (tier, *own[seed]) for seed, tier in shared_places(own).items()}

    ranked = sorted(sort_keys, key=lambda seed: (sort_keys[seed], seed))
    through, out = ranked[: following.takes], ranked[following.takes or len(ranked) :]
    if out and sort_keys[out[0]] == sort_keys[through[-1]]:
        return Qualifiers(level=tuple(s for s in ranked if sort_keys[s] == sort_keys[out[0]]))
    if len(groups) > 1 and len(through) > 2:
        origins = [(group_of[seed], sort_keys[seed][0]) for seed in through]
        closeness = following.format.closeness(len(through), following.settings)
        # Group winners keep the seeds that their records earned.
        through = [through[at] for at in reseed(origins, closeness, winners_stay=True)]
    return Qualifiers(tuple(through))


def overall_places(stages: Sequence[StagePlaces | None]) -> dict[int, int]:
    """The decided places, by entrant, given every stage in order: None if not yet drawn.

    Those who went further rank above those who did not.
    """
    places: dict[int, int] = {}
    for stage, following in pairwise(stages):
        if stage and following:
            through = set(following.entrants)
            took = {stage.entrants[seed - 1]: (place,) for seed, place in stage.places.items()}
            left = shared_places({e: place for e, place in took.items() if e not in through})
            places |= {entrant: len(through) + place for entrant, place in left.items()}
    if last := stages[-1]:
        places |= {last.entrants[seed - 1]: place for seed, place in last.places.items()}
    return places
