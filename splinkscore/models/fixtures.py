"""The draw: positions in a stage, and what feeds them."""

from django.db import models

from splinkscore.brackets.graph import Key


class Fixture(models.Model):
    stage = models.ForeignKey("Stage", models.CASCADE, related_name="fixtures")
    section = models.CharField(max_length=20)
    round = models.PositiveSmallIntegerField()
    position = models.PositiveSmallIntegerField()
    number = models.PositiveIntegerField(null=True)
    """What people call it: "match 7". Byes have none."""
    table = models.PositiveSmallIntegerField(null=True)
    result = models.CharField(max_length=10, blank=True)
    """A `brackets.graph.Kind`, once it is decided."""

    class Meta:
        # Fixtures are created in playing order, each after those that feed it.
        ordering = ["pk"]
        constraints = [
            models.UniqueConstraint(
                fields=["stage", "section", "round", "position"], name="one_fixture_a_key"
            )
        ]

    def __str__(self) -> str:
        return self.round_name

    @property
    def key(self) -> Key:
        return Key(self.section, self.round, self.position)

    @property
    def round_name(self) -> str:
        return self.stage.format.round_name(self.stage.size, self.key)


class Slot(models.Model):
    """One side's place in a fixture, fed by a seed or by a place in another fixture."""

    fixture = models.ForeignKey(Fixture, models.CASCADE, related_name="slots")
    position = models.PositiveSmallIntegerField()
    seed = models.PositiveSmallIntegerField(null=True)
    feeder = models.ForeignKey(Fixture, models.CASCADE, null=True, related_name="+")
    feeder_place = models.PositiveSmallIntegerField(null=True)

    # What the results so far make of it; `services.advancing` keeps these in step.
    entrant = models.ForeignKey("Entrant", models.RESTRICT, null=True, related_name="slots")
    vacant = models.BooleanField(default=False)
    place = models.PositiveSmallIntegerField(null=True)

    class Meta:
        ordering = ["position"]
        constraints = [
            models.UniqueConstraint(fields=["fixture", "position"], name="one_slot_a_position"),
            models.CheckConstraint(
                condition=models.Q(seed__isnull=False, feeder__isnull=True)
                | models.Q(seed__isnull=True, feeder__isnull=False, feeder_place__isnull=False),
                name="one_source_a_slot",
            ),
        ]

    def __str__(self) -> str:
        return f"{self.fixture}, slot {self.position}"
