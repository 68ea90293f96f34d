"""Copies of what the results imply. `services.players.records` can make all of them again."""

from typing import Self

from django.db import models

from splinkscore.rankings import ratings


class ResultQuerySet(models.QuerySet["Result"]):
    def public(self) -> Self:
        return self.filter(models.Q(tournament=None) | models.Q(tournament__listed=True))


class Result(models.Model):
    """One person's part in one match that counts."""

    profile = models.ForeignKey("Profile", models.CASCADE, related_name="results", db_index=False)
    partner = models.ForeignKey("Profile", models.SET_NULL, null=True, related_name="+")
    match = models.ForeignKey("Match", models.SET_NULL, null=True, related_name="results")
    """None once it is out of date. It then marks where the ratings must be worked out from."""
    version = models.PositiveIntegerField()
    """The match's, when this was made."""
    tournament = models.ForeignKey("Tournament", models.SET_NULL, null=True, related_name="results")
    game_key = models.CharField(max_length=20)
    at = models.DateTimeField()

    side = models.PositiveSmallIntegerField()
    place = models.PositiveSmallIntegerField()
    total = models.IntegerField()
    side_best = models.IntegerField()

    rounds = models.PositiveSmallIntegerField()
    clean_rounds = models.PositiveSmallIntegerField()
    """With neither a deduction nor a penalty."""
    points = models.IntegerField()
    deduction = models.IntegerField()
    penalty = models.IntegerField()
    best = models.IntegerField()

    # The rating after it, and how many matches that rests on.
    mu = models.FloatField(default=0)
    sigma = models.FloatField(default=0)
    matches = models.PositiveIntegerField(default=0)

    objects = ResultQuerySet.as_manager()

    class Meta:
        indexes = [
            models.Index(fields=["profile", "game_key", "at"]),
            models.Index(fields=["game_key", "at"]),
        ]
        constraints = [
            models.UniqueConstraint(fields=["match", "profile"], name="one_result_a_profile")
        ]

    def __str__(self) -> str:
        return f"{self.profile}, place {self.place}"


class Rating(models.Model):
    profile = models.ForeignKey("Profile", models.CASCADE, related_name="ratings")
    game_key = models.CharField(max_length=20)
    mu = models.FloatField()
    sigma = models.FloatField()
    matches = models.PositiveIntegerField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["profile", "game_key"], name="one_rating_a_game")
        ]

    def __str__(self) -> str:
        return f"{self.profile}: {self.value}"

    @property
    def value(self) -> int:
        return ratings.shown(self.mu)

    @property
    def provisional(self) -> bool:
        return self.matches < ratings.SETTLED_AFTER


class Checkpoint(models.Model):
    """The version of a tournament, or of a casual match that counts, that the records reflect."""

    tournament = models.OneToOneField(
        "Tournament", models.CASCADE, null=True, related_name="checkpoint"
    )
    match = models.OneToOneField("Match", models.CASCADE, null=True, related_name="checkpoint")
    version = models.PositiveIntegerField(default=0)

    def __str__(self) -> str:
        return f"{self.tournament or self.match} at version {self.version}"


class RecordLock(models.Model):
    """One row, which whoever changes profiles or records locks first."""

    def __str__(self) -> str:
        return "The records’ lock"
