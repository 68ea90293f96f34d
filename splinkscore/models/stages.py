"""One format within a tournament, and who is drawn in it."""

from collections.abc import Sequence
from typing import Any, cast

from django.db import models
from django.utils.translation import gettext as _

from splinkscore.brackets.chain import StagePlan
from splinkscore.brackets.formats import get_format
from splinkscore.brackets.formats.base import Format
from splinkscore.models.options import OptionsField
from splinkscore.options import Options


class Stage(models.Model):
    class Status(models.TextChoices):
        PLANNED = "planned"
        PLAYING = "playing"
        OVER = "over"

    tournament = models.ForeignKey("Tournament", models.CASCADE, related_name="stages")
    position = models.PositiveSmallIntegerField()
    format_key = models.CharField(max_length=30)
    settings = OptionsField()
    takes = models.PositiveSmallIntegerField(null=True)
    """How many it takes from the stage before; None for everyone."""
    options = models.JSONField(default=dict)
    """The match options that differ from the tournament's."""
    final_options = models.JSONField(default=dict)
    """The match options that differ again in the final."""
    status = models.CharField(max_length=10, choices=Status, default=Status.PLANNED)
    size = models.PositiveSmallIntegerField(default=0)
    """How many entrants are drawn in it."""
    latecomers = models.PositiveSmallIntegerField(default=0)
    """How many of those joined after the draw."""

    class Meta:
        ordering = ["position"]
        constraints = [
            models.UniqueConstraint(fields=["tournament", "position"], name="one_stage_a_position")
        ]

    def __str__(self) -> str:
        return _(self.format.name)

    @property
    def format(self) -> Format[Any]:
        return get_format(self.format_key)

    @property
    def options_class(self) -> type[Options]:
        return cast("type[Options]", self.format.settings)

    @property
    def tiebreaks(self) -> Sequence[str]:
        return self.format.tiebreaks(self.settings)

    @property
    def shape(self) -> list[int]:
        """How many players each side has at its largest table."""
        return [self.tournament.team_size * self.format.side_size] * self.format.sides(
            self.settings
        )

    @property
    def plan(self) -> StagePlan:
        return StagePlan(self.format, self.settings, self.takes)

    @property
    def number(self) -> int:
        return self.position + 1

    @property
    def drawn(self) -> bool:
        return self.status != self.Status.PLANNED

    @property
    def over(self) -> bool:
        return self.status == self.Status.OVER

    @property
    def match_options(self) -> Options:
        return self.tournament.game.options.read(self.tournament.options | self.options)

    @property
    def final_match_options(self) -> Options:
        return self.tournament.game.options.read(self.match_options | self.final_options)


class StageSeed(models.Model):
    """An entrant's seed in one stage. The stage's fixtures refer to them by it."""

    stage = models.ForeignKey(Stage, models.CASCADE, related_name="seeds")
    entrant = models.ForeignKey("Entrant", models.RESTRICT, related_name="stage_seeds")
    seed = models.PositiveSmallIntegerField()
    lot = models.PositiveSmallIntegerField(null=True)
    """Their number when lots were drawn to break a tie. The lowest is best."""
    withdrawal = models.PositiveIntegerField(null=True)
    """If they have withdrawn, a number that puts withdrawals in order."""
    behind = models.JSONField(default=list)
    """The keys of their fixtures that a withdrawal leaves alone: those settled before it."""
    rests = models.JSONField(default=list)
    """The rounds of a mixer that they have asked to sit out."""
    place = models.PositiveSmallIntegerField(null=True)

    class Meta:
        ordering = ["seed"]
        constraints = [
            models.UniqueConstraint(fields=["stage", "seed"], name="one_entrant_a_stage_seed")
        ]

    def __str__(self) -> str:
        return f"{self.stage}, seed {self.seed}"
