"""Players' results and ratings: copies that `services.players.records` makes from the rounds."""

from typing import Self

from django.db import models

from splinkscore.rankings import ratings

WON = models.Q(place=1, level=False)
"""Finds the results that are wins."""


class ResultQuerySet(models.QuerySet["Result"]):
    def public(self) -> Self:
        """Those that a page may show: up to date, rated, and not from an unlisted event."""
        listed = models.Q(tournament=None) | models.Q(tournament__listed=True)
        return self.filter(listed, match__isnull=False, matches__gt=0)

    def outdated(self) -> Self:
        return self.filter(match=None)

    def unrated(self) -> Self:
        return self.filter(matches=0)


class Result(models.Model):
    """One person's part in one match that counts."""

    profile = models.ForeignKey("Profile", models.CASCADE, related_name="results", db_index=False)
    partner = models.ForeignKey("Profile", models.SET_NULL, null=True, related_name="+")
    match = models.ForeignKey("Match", models.SET_NULL, null=True, related_name="results")
    """None once the match has changed or gone. The row stays until later ratings are redone."""
    version = models.PositiveIntegerField()
    """The match's version when this row was made."""
    tournament = models.ForeignKey("Tournament", models.SET_NULL, null=True, related_name="results")
    game_key = models.CharField(max_length=20)
    at = models.DateTimeField()

    side = models.PositiveSmallIntegerField()
    place = models.PositiveSmallIntegerField()
    level = models.BooleanField(default=False)
    """Every side shares first place, so nobody won."""
    total = models.IntegerField()
    advantage = models.FloatField(default=0)
    """What the match's head starts were worth to the side. Its rating allows for that."""
    side_best = models.IntegerField(null=True)
    """The side's best score in one round. `best` is the person's own."""

    rounds = models.PositiveSmallIntegerField()
    clean_rounds = models.PositiveSmallIntegerField()
    """Rounds with neither a deduction nor a penalty."""
    side_clean_rounds = models.PositiveSmallIntegerField(default=0)
    """Rounds that were clean for either partner."""
    points = models.IntegerField()
    deduction = models.IntegerField()
    penalty = models.IntegerField()
    best = models.IntegerField(null=True)
    """None, with `rounds` 0, if only the side's scores were entered."""

    # The person's rating after this match, and how many matches that rests on.
    mu = models.FloatField(default=0)
    sigma = models.FloatField(default=0)
    matches = models.PositiveIntegerField(default=0)
    """0 says that the ratings must be worked out from this match on."""

    objects = ResultQuerySet.as_manager()

    class Meta:
        indexes = [
            models.Index(fields=["profile", "game_key", "at"]),
            models.Index(fields=["game_key", "at"]),
            models.Index(
                fields=["game_key", "at"], condition=models.Q(matches=0), name="unrated_results"
            ),
        ]
        constraints = [
            models.UniqueConstraint(fields=["match", "profile"], name="one_result_a_profile")
        ]

    def __str__(self) -> str:
        return f"{self.profile}, place {self.place}"


class Rating(models.Model):
    """A person's present rating in one game: that of their latest `Result`."""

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
        return ratings.display_rating(self.mu)

    @property
    def provisional(self) -> bool:
        return self.matches < ratings.SETTLED_AFTER


class Checkpoint(models.Model):
    """The last version of a tournament, or of a rated casual match, that was counted."""

    tournament = models.OneToOneField(
        "Tournament", models.CASCADE, null=True, related_name="checkpoint"
    )
    match = models.OneToOneField("Match", models.CASCADE, null=True, related_name="checkpoint")
    version = models.PositiveIntegerField(default=0)
    days_late = models.PositiveIntegerField(default=0)
    """How long after its date a tournament was typed in. Its results are dated back by that."""

    def __str__(self) -> str:
        return f"{self.tournament or self.match} at version {self.version}"


class RecordLock(models.Model):
    """One row, which whoever changes profiles or records locks first."""

    version = models.PositiveBigIntegerField(default=0)
    """Goes up each time, so that a job that read with no lock can tell if it is out of date."""

    def __str__(self) -> str:
        return "The records’ lock"
