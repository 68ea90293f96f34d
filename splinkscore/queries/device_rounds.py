"""A device's finished rounds, and the level that they add up to."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.db.models import QuerySet

from splinkscore.games.game import Game
from splinkscore.games.matching import FIRST_LEVEL
from splinkscore.models import DeviceRound
from splinkscore.queries.matches.chart import Chart, chart

COUNTED = 200
"""Rounds before these have long since stopped making a difference."""
CHARTED = 100


@dataclass(frozen=True)
class Progress:
    game: Game
    levels: Sequence[float]
    """A newcomer's level, and then the level after each round."""

    @property
    def level(self) -> float:
        return round(self.levels[-1], 1)

    @property
    def change(self) -> float:
        """In the last round."""
        return round(self.level - round(self.levels[-2], 1), 1)

    @property
    def nearest(self) -> str:
        """The name of the most similar bot."""
        return self.game.bot_levels[self.game.bots.nearest_level(self.level)]

    @property
    def beyond(self) -> bool:
        """Whether it is above the strongest of the named bots."""
        return self.level > max(self.game.bot_levels)

    @property
    def chart(self) -> Chart:
        """In tenths of a level."""
        return chart([[round(10 * level) for level in self.levels[-CHARTED:]]], goal=self._top)

    @property
    def named_heights(self) -> list[tuple[int, str]]:
        """Where each of the bots' levels lies on the chart."""
        heights = {tick.label: tick.at for tick in self.chart.up}
        return [(heights[10 * level], name) for level, name in self.game.bot_levels.items()]

    @property
    def _top(self) -> int:
        return 10 * max(self.game.bot_levels)


def finished_rounds(who: str, game: Game) -> QuerySet[DeviceRound]:
    """Latest first."""
    return DeviceRound.objects.filter(who=who, game_key=game.key).order_by("-pk")


def progress(who: str, game: Game) -> Progress | None:
    """None until the device has played a round that tells its strength."""
    telling = finished_rounds(who, game).exclude(performance=None)
    latest = list(telling.values_list("performance", flat=True)[:COUNTED])
    levels = game.matching.levels(shown for shown in reversed(latest) if shown is not None)
    return Progress(game, [FIRST_LEVEL, *levels]) if levels else None
