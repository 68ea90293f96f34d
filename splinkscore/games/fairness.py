"""Teams and head starts that make a match as even as its players allow."""

from collections.abc import Sequence
from math import log
from typing import NamedTuple

from splinkscore.games.chances import (
    REGULAR,
    SLOWEST,
    Record,
    SideSoFar,
    player_pace,
    side_pace,
    win_chances,
)
from splinkscore.games.game import Game, by_side, shape_of
from splinkscore.i18n import gettext as _
from splinkscore.options import Options


class HeadStarts(NamedTuple):
    points: list[int]
    why: str


def fair_teams(game: Game, records: Sequence[Record], team_size: int) -> list[list[int]]:
    """The players of each side, as indexes of `records`. Sides that cannot be bettered stay."""
    shape = shape_of(len(records), team_size)
    game.check_shape(shape)
    paces = [player_pace(game.norms(shape), record).mean for record in records]
    given = by_side(shape, range(len(records)))
    if team_size == 1:
        return given

    def unevenness(sides: list[list[int]]) -> float:
        return round(sum(sum(paces[player] for player in side) ** 2 for side in sides), 6)

    # No pairs are more even than the best with the worst, the second with the last but one...
    order = sorted(range(len(records)), key=paces.__getitem__)
    folded = sorted(sorted((order[at], order[-1 - at])) for at in range(len(shape)))
    return min(given, folded, key=unevenness)


def fair_head_starts(
    game: Game, options: Options, sides: Sequence[Sequence[Record]], names: Sequence[str]
) -> HeadStarts:
    """What each of the named sides should start on, for all to expect the same final total."""
    shape = [len(side) for side in sides]
    game.check_shape(shape)
    paces = [side_pace(game.norms(shape), SideSoFar(side)).mean for side in sides]
    most, least = max(paces), min(paces)
    lengths = []
    if (limit := game.scoring.last_round(options)) is not None:
        lengths.append(float(limit))
    if (goal := game.scoring.goal(options)) is not None:
        # The slowest side starts nearest to the target, and passes it by half a round's score.
        lengths.append((goal + max(least, 0) / 2) / max(most, SLOWEST))
    rounds = max(min(lengths), 1)
    points = [round(rounds * (most - pace)) for pace in paces]
    if goal is not None:
        points = [min(each, goal - 1) for each in points]
    if not any(points):
        return HeadStarts(points, _("The sides look evenly matched, so nobody needs a head start."))
    sentence = _(
        "%(name)s should score about %(gap)s less a round than %(other)s,"
        " so a start on %(points)d evens out %(length)s."
    )
    if goal is not None and rounds != limit:
        length = _("a match to %d") % goal
    else:
        length = _("one round") if rounds == 1 else _("%d rounds") % rounds
    details = {
        "name": names[paces.index(least)],
        "other": names[paces.index(most)],
        "gap": f"{round(most - least, 1 if most - least < 10 else None):g}",
        "points": max(points),
        "length": length,
    }
    return HeadStarts(points, sentence % details)


def advantages(
    game: Game,
    options: Options,
    shape: Sequence[int],
    head_starts: Sequence[int],
    missed: Sequence[int],
) -> list[float]:
    """What head starts are worth between equals: the log of each side's chance over an even one.

    `missed` counts each side's rounds away. A latecomer's start that only makes up for those is
    no advantage.
    """
    usual = game.norms(shape).usual
    sides = [
        SideSoFar([Record(REGULAR)] * size, start - round(away * size * usual))
        for size, start, away in zip(shape, head_starts, missed, strict=True)
    ]
    return [log(max(chance * len(shape), 0.01)) for chance in win_chances(game, options, sides)]
