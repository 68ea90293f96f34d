"""The ways of ordering entrants who are level on points, and their registry."""

from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from itertools import combinations
from typing import NamedTuple

from splinkscore.brackets.facts import StageFacts
from splinkscore.brackets.records import Margin, Records, divide
from splinkscore.errors import InvalidInput, Problem
from splinkscore.i18n import gettext as _
from splinkscore.i18n import gettext_noop
from splinkscore.options import Order

Values = Mapping[int, Fraction | int]
"""A number for each tied seed. Higher is better. Empty if the tiebreak cannot be applied."""


class Tiebreak(NamedTuple):
    name: str
    values: Callable[[Sequence[int], Records, StageFacts], Values]
    on_scores: bool = False


def head_to_head(tied: Sequence[int], records: Records, facts: StageFacts) -> Values:
    # Unless all have met, this would reward whoever happened to play more of the others.
    if not all(other in records[one].against for one, other in combinations(tied, 2)):
        return {}
    return {seed: sum(records[seed].against.get(other, 0) for other in tied) for seed in tied}


def clean_sweep(tied: Sequence[int], records: Records, facts: StageFacts) -> Values:
    """Head to head where not all have met: some come first if each of them beat all the rest."""
    if values := head_to_head(tied, records, facts):
        return values
    among = set(tied)
    net = {
        seed: sum((by > 0) - (by < 0) for s, by in records[seed].against.items() if s in among)
        for seed in tied
    }
    ranked, lead = sorted(tied, key=lambda seed: -net[seed]), 0
    for count, seed in enumerate(ranked[:-1], 1):
        # Their results against each other cancel out, which leaves those against the rest.
        lead += net[seed]
        if lead == count * (len(tied) - count):
            return dict.fromkeys(ranked[:count], 1) | dict.fromkeys(ranked[count:], 0)
    return {}


def missed_meetings(tied: Sequence[int], records: Records) -> set[tuple[int, int]]:
    """Each opponent and leg that one of the level entrants did not play, in a round robin."""
    missed = {
        (other, leg)
        for seed in tied
        for other, margins in records[seed].margins.items()
        for leg, margin in enumerate(margins)
        if margin is None
    }
    # If two of them did not play each other, any match among them would count for only some.
    among = set(tied)
    legs = {leg for other, leg in missed if other in among}
    return missed | {(seed, leg) for seed in tied for leg in legs}


def _uncounted(tied: Sequence[int], records: Records) -> dict[int, list[Margin]]:
    missed = missed_meetings(tied, records)
    return {
        seed: [
            margin
            for other, margins in (records[seed].margins.items() if missed else ())
            for leg, margin in enumerate(margins)
            if margin and (other, leg) in missed
        ]
        for seed in tied
    }


def score_difference(tied: Sequence[int], records: Records, facts: StageFacts) -> Values:
    return {
        seed: records[seed].difference - sum(margin.difference for margin in uncounted)
        for seed, uncounted in _uncounted(tied, records).items()
    }


def points_scored(tied: Sequence[int], records: Records, facts: StageFacts) -> Values:
    uncounted = _uncounted(tied, records)
    scored = {s: records[s].scored - sum(margin.scored for margin in uncounted[s]) for s in tied}
    if not facts.lowest_wins:
        return scored
    # By the match, or one that was not played would count as a perfect score.
    played = {seed: records[seed].played - len(uncounted[seed]) for seed in tied}
    means = {seed: -divide(scored[seed], played[seed]) for seed in tied if played[seed]}
    return dict.fromkeys(tied, min(means.values(), default=0) - 1) | means


def attendance(tied: Sequence[int], records: Records, facts: StageFacts) -> Values:
    return {seed: -records[seed].absences for seed in tied}


def opponents_strength(tied: Sequence[int], records: Records, facts: StageFacts) -> Values:
    return {seed: records[seed].strength for seed in tied}


def recorded_draw(tied: Sequence[int], records: Records, facts: StageFacts) -> Values:
    """The lowest lot, once every tied entrant has drawn one."""
    return {seed: -facts.lots[seed] for seed in tied} if facts.lots.keys() >= set(tied) else {}


TIEBREAKS = {
    "head_to_head": Tiebreak(gettext_noop("Head to head"), head_to_head),
    "score_difference": Tiebreak(
        gettext_noop("Score difference"), score_difference, on_scores=True
    ),
    "points_scored": Tiebreak(gettext_noop("Points scored"), points_scored, on_scores=True),
    "opponents_strength": Tiebreak(gettext_noop("Opponents’ strength"), opponents_strength),
    "recorded_draw": Tiebreak(gettext_noop("Recorded draw"), recorded_draw),
}
"""Those that an organiser can choose."""

ATTENDANCE = "attendance"
DECIDERS = TIEBREAKS | {ATTENDANCE: Tiebreak(gettext_noop("Attendance"), attendance)}
"""All that can decide a place."""


def get_tiebreak(key: str) -> Tiebreak:
    if key not in TIEBREAKS:
        message = _("There is no tiebreak “%(key)s”. The tiebreaks are: %(keys)s.")
        details = {"key": key[:40], "keys": ", ".join(TIEBREAKS)}
        raise InvalidInput(Problem(message % details, "tiebreaks"))
    return TIEBREAKS[key]


def tiebreaks_in_order(
    keys: Sequence[str], *, revised: bool, by_attendance: bool
) -> dict[str, Tiebreak]:
    """`by_attendance` comes before the scores, which would favour missing a match to losing it."""
    found = {}
    for key in keys:
        tiebreak = get_tiebreak(key)
        if by_attendance and tiebreak.on_scores:
            found[ATTENDANCE] = DECIDERS[ATTENDANCE]
        if revised and tiebreak.values is head_to_head:
            tiebreak = tiebreak._replace(values=clean_sweep)
        found[key] = tiebreak
    return found


def tiebreaks_setting(*default: str) -> Order:
    """The `tiebreaks` setting of a format that has standings."""
    return Order(
        label=gettext_noop("Tiebreaks"),
        help=gettext_noop("What parts entrants who are level on points, in order."),
        default=list(default),
        choices={key: tiebreak.name for key, tiebreak in TIEBREAKS.items()},
    )
