"""Each side's chance to win a match from where it stands. docs/fair-matches.md explains it.

A side has a pace: what it averages in a round. That is estimated from what is known of its
players, and corrected by each round played. Its final total is then taken to be a bell curve
about its total plus its pace for the rounds that are left, and the best final total wins.
"""

from collections.abc import Collection, Sequence
from itertools import pairwise
from math import erfc, exp, log, sqrt
from typing import NamedTuple

from splinkscore.games.game import Game
from splinkscore.games.norms import Norms
from splinkscore.options import Options

NEW, REGULAR, STRONG = 1, 2, 3
SLOWEST = 1.0
"""Even a side that has been losing points is taken to creep towards the target."""
STEPS = 24
"""Slices of the winning total. More would move no chance by as much as half a point."""


class Record(NamedTuple):
    """What is known of a player before the match, which may be nothing."""

    level: int | None = None
    scores: Sequence[float] = ()
    """Their own scores in past rounds of this game."""


class SideSoFar(NamedTuple):
    records: Sequence[Record]
    total: int = 0
    """With its head start."""
    head_start: int = 0
    rounds: int = 0
    """How many of the match's rounds it has played in."""


class Estimate(NamedTuple):
    mean: float
    variance: float

    def after(self, scored: float, rounds: int, luck: float) -> "Estimate":
        """Moved towards what some rounds averaged: the more rounds, the further."""
        if not rounds:
            return self
        weight = self.variance / (self.variance + luck / rounds)
        mean = self.mean + weight * (scored / rounds - self.mean)
        return Estimate(mean, (1 - weight) * self.variance)


def player_pace(norms: Norms, record: Record) -> Estimate:
    if record.level is None:
        guess = Estimate(norms.usual, norms.strangers**2)
    else:
        mean = norms.usual + (record.level - REGULAR) * norms.level_gap
        guess = Estimate(mean, norms.within_level**2)
    mean, variance = guess.after(sum(record.scores), len(record.scores), norms.luck**2)
    return Estimate(mean, variance + norms.company**2)


def side_pace(norms: Norms, side: SideSoFar) -> Estimate:
    paces = [player_pace(norms, record) for record in side.records]
    before = Estimate(sum(pace.mean for pace in paces), sum(pace.variance for pace in paces))
    return before.after(side.total - side.head_start, side.rounds, len(paces) * norms.luck**2)


def win_chances(
    game: Game,
    options: Options,
    sides: Sequence[SideSoFar],
    played: int = 0,
    gone: Collection[int] = (),
    *,
    last_round: bool = False,
) -> list[float]:
    """For a match that takes at least one more round. They add up to 1; `gone` sides have none."""
    present = {at: side for at, side in enumerate(sides) if at not in gone}
    norms = game.norms([len(side.records) for side in present.values()])
    paces = {at: side_pace(norms, side) for at, side in present.items()}
    ends = [1.0] if last_round else []
    if (limit := game.scoring.last_round(options)) is not None:
        ends.append(limit - played)
    if (goal := game.scoring.goal(options)) is not None:
        # The round in which a side passes the target is played out: half a round more on average.
        ends += [(goal - s.total) / max(paces[at].mean, SLOWEST) + 0.5 for at, s in present.items()]
    left, sign = max(min(ends), 1), -1 if game.lowest_wins else 1
    finals = [
        Estimate(
            sign * (side.total + left * paces[at].mean),
            left * len(side.records) * norms.luck**2 + left**2 * paces[at].variance,
        )
        for at, side in present.items()
    ]
    chances = dict(zip(present, _highest(finals), strict=True))
    return [chances.get(at, 0.0) for at in range(len(sides))]


def _highest(curves: Sequence[Estimate]) -> list[float]:
    """The chance that each of some independent bell curves gives the highest value.

    The chance that all are below x is the product of theirs. What that product gains across a
    slice of x is shared out by how much each one's factor grew.
    """
    low, high = (max(c.mean + reach * sqrt(c.variance) for c in curves) for reach in (-4, 4))
    edges = [low + (high - low) * step / STEPS for step in range(STEPS + 1)]
    below = [[log(erfc((c.mean - x) / sqrt(2 * c.variance)) / 2) for c in curves] for x in edges]
    shares = [0.0] * len(curves)
    for before, after in pairwise(below):
        start, end = sum(before), sum(after)
        gain = (exp(end) - exp(start)) / (end - start)
        shares = [share + gain * (b - a) for share, a, b in zip(shares, before, after, strict=True)]
    whole = sum(shares)
    return [share / whole for share in shares]
