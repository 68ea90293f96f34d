"""Ratings, by openskill's Plackett-Luce model."""

from collections.abc import Sequence
from math import sqrt
from statistics import fmean
from typing import NamedTuple

from openskill.models import PlackettLuce

MODEL = PlackettLuce()
USUAL, SCALE = 1000, 40
SETTLED_AFTER = 5
"""A rating from fewer matches is provisional."""


class Skill(NamedTuple):
    mu: float = MODEL.mu
    sigma: float = MODEL.sigma


def display_rating(mu: float) -> int:
    """The number that people see."""
    return round(USUAL + SCALE * (mu - MODEL.mu))


def rate(sides: Sequence[Sequence[Skill]], places: Sequence[int]) -> list[list[Skill]]:
    """Every player's skill after one match.

    Level sides take each of their places in turn, and get the mean. The model's own rule for ties
    can leave two who share third place worse off than whoever came fifth.
    """
    level = [[at for at, other in enumerate(places) if other == place] for place in places]
    turns = []
    for turn in range(max(map(len, level))):
        ranks = [
            sum(other < place for other in places) + (group.index(at) + turn) % len(group)
            for at, (place, group) in enumerate(zip(places, level, strict=True))
        ]
        teams = [[MODEL.rating(*skill) for skill in side] for side in sides]
        turns.append(MODEL.rate(teams, ranks=[float(rank) for rank in ranks]))
    return [
        [
            Skill(fmean([r.mu for r in tries]), fmean([r.sigma for r in tries]))
            for tries in zip(*(rated[at] for rated in turns[: len(group)]), strict=True)
        ]
        for at, group in enumerate(level)
    ]


def rate_with_advantages(
    sides: Sequence[Sequence[Skill]], places: Sequence[int], advantages: Sequence[float]
) -> list[list[Skill]]:
    """Rates a side with a head start as if it were that much stronger for this one match.

    An advantage is the log of the factor by which it multiplies a side's chance.
    """
    if not any(advantages):
        return rate(sides, places)
    # The model takes a side's chance to be in proportion to exp(its players' summed mu / scale).
    scale = sqrt(sum(MODEL.beta**2 + sum(skill.sigma**2 for skill in side) for side in sides))
    lifts = [scale * each / len(side) for side, each in zip(sides, advantages, strict=True)]

    def lifted(skills: Sequence[Sequence[Skill]], sign: int) -> list[list[Skill]]:
        return [
            [Skill(skill.mu + sign * lift, skill.sigma) for skill in side]
            for side, lift in zip(skills, lifts, strict=True)
        ]

    return lifted(rate(lifted(sides, 1), places), -1)
