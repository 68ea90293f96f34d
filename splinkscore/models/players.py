"""Players, and the teams that they play in."""

from django.db import models

from splinkscore.models.keys import Public
from splinkscore.names import NAME_LENGTH


class Player(Public):
    name = models.CharField(max_length=NAME_LENGTH)
    bot_level = models.PositiveSmallIntegerField(null=True)
    """None for a person."""
    level = models.PositiveSmallIntegerField(null=True)
    """What the table says of them: 1 for new, 2 for regular or 3 for strong."""
    is_demo = models.BooleanField(default=False)

    def __str__(self) -> str:
        return self.name


class Team(Public):
    """Players who win or lose together. Someone playing alone is a team of one."""

    own_name = models.CharField(max_length=NAME_LENGTH, blank=True)
    name = models.TextField()
    """Its own name, or else its players'. Stored so that a bracket need not load every player."""

    def __str__(self) -> str:
        return self.name

    @property
    def players(self) -> list[Player]:
        return [member.player for member in self.members.all()]


class TeamMember(models.Model):
    team = models.ForeignKey(Team, models.CASCADE, related_name="members")
    player = models.ForeignKey(Player, models.PROTECT, related_name="memberships")
    position = models.PositiveSmallIntegerField()

    class Meta:
        ordering = ["position"]
        constraints = [
            models.UniqueConstraint(fields=["team", "position"], name="one_member_a_position")
        ]

    def __str__(self) -> str:
        return f"{self.player} in {self.team}"
