"""The ways of ordering entrants who are level on points, and their registry."""

from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from itertools import combinations
from typing import NamedTuple

from splinkscore.brackets.facts import StageFacts
from splinkscore.brackets.records import Records
from splinkscore.errors import InvalidInput, Problem
from splinkscore.i18n import gettext as _
from splinkscore.i18n import gettext_noop
from splinkscore.options import Order

Values = Mapping[int, Fraction | int]
"""A number for each tied seed. Higher is better. Empty if the tiebreak cannot be applied."""


class Tiebreak(NamedTuple):
    name: str
    values: Callable[[Sequence[int], Records, StageFacts], Values]


def head_to_head(tied: Sequence[int], records: Records, facts: StageFacts) -> Values:
    # Unless all have met, this would reward whoever happened to play more of the others.
    if not all(other in records[one].against for one, other in combinations(tied, 2)):
        return {}
    return {seed: sum(records[seed].against.get(other, 0) for other in tied) for seed in tied}


def score_difference(tied: Sequence[int], records: Records, facts: StageFacts) -> Values:
    return {seed: records[seed].difference for seed in tied}


def opponents_strength(tied: Sequence[int], records: Records, facts: StageFacts) -> Values:
    return {seed: records[seed].strength for seed in tied}


def recorded_draw(tied: Sequence[int], records: Records, facts: StageFacts) -> Values:
    """The lowest lot, once every tied entrant has drawn one."""
    return {seed: -facts.lots[seed] for seed in tied} if facts.lots.keys() >= set(tied) else {}


TIEBREAKS = {
    "head_to_head": Tiebreak(gettext_noop("Head to head"), head_to_head),
    "score_difference": Tiebreak(gettext_noop("Score difference"), score_difference),
    "opponents_strength": Tiebreak(gettext_noop("Opponents’ strength"), opponents_strength),
    "recorded_draw": Tiebreak(gettext_noop("Recorded draw"), recorded_draw),
}


def get_tiebreak(key: str) -> Tiebreak:
    if key not in TIEBREAKS:
        message = _("There is no tiebreak “%(key)s”. The tiebreaks are: %(keys)s.")
        details = {"key": key[:40], "keys": ", ".join(TIEBREAKS)}
        raise InvalidInput(Problem(message % details, "tiebreaks"))
    return TIEBREAKS[key]


def tiebreaks_setting(*default: str) -> Order:
    """The `tiebreaks` setting of a format that has standings."""
    return Order(
        label=gettext_noop("Tiebreaks"),
        help=gettext_noop("What parts entrants who are level on points, in order."),
        default=list(default),
        choices={key: tiebreak.name for key, tiebreak in TIEBREAKS.items()},
    )
