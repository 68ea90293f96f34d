"""A rating over the last matches, and its chart in SVG units."""

import datetime
from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil
from typing import NamedTuple

from django.db.models import Avg, Count, QuerySet

from splinkscore.models import Result
from splinkscore.models.records import WON
from splinkscore.queries.matches.chart import BOTTOM, LEFT, RIGHT, TOP, Chart, ChartLine, Tick
from splinkscore.rankings import ratings

SHOWN = 30


class RatingChange(NamedTuple):
    at: datetime.datetime
    rating: int
    won: bool


class Dot(NamedTuple):
    x: int
    y: int
    won: bool


@dataclass(frozen=True)
class RatingHistory:
    steps: Sequence[RatingChange]
    """Oldest first."""
    from_start: bool
    """It begins with a first match, so the line can start from a newcomer's rating."""

    @property
    def values(self) -> list[int]:
        return [ratings.USUAL] * self.from_start + [step.rating for step in self.steps]

    @property
    def change(self) -> int:
        return self.values[-1] - self.values[0]

    @property
    def chart(self) -> Chart:
        spots = self._spots()
        line = ChartLine(" ".join(f"{x},{y}" for x, y in spots), *spots[-1])
        return Chart((line,), (), tuple(Tick(self._y(v), v) for v in self._scale()), None)

    @property
    def dots(self) -> list[Dot]:
        spots = self._spots()[self.from_start :]
        return [Dot(*spot, step.won) for spot, step in zip(spots, self.steps, strict=True)]

    def _scale(self) -> range:
        low, high = min(self.values), max(self.values)
        step = 50 * max(ceil((high - low) / 200), 1)
        return range(low // step * step, (high // step + 1) * step + 1, step)

    def _y(self, value: int) -> int:
        scale = self._scale()
        return round(BOTTOM - (BOTTOM - TOP) * (value - scale[0]) / (scale[-1] - scale[0]))

    def _spots(self) -> list[tuple[int, int]]:
        gap = (RIGHT - LEFT) / max(len(self.values) - 1, 1)
        return [(round(LEFT + gap * at), self._y(value)) for at, value in enumerate(self.values)]


def rating_history(results: QuerySet[Result]) -> RatingHistory:
    """Given both players' results, it is the history of the pair's mean rating."""
    by_match = results.values("match", "at").annotate(
        mean=Avg("mu"), played=Avg("matches"), wins=Count("pk", filter=WON)
    )
    rows = list(by_match.order_by("-at", "-match_id")[:SHOWN])[::-1]
    steps = [
        RatingChange(row["at"], ratings.display_rating(row["mean"]), row["wins"] > 0)
        for row in rows
    ]
    return RatingHistory(steps, from_start=rows[0]["played"] == 1)
