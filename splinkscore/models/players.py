"""Players, and the teams that they play in.

`name` and `own_name` are always what the public may see, so a page is private unless it asks for
more. A hidden name waits in `private_name`, and staff read it through `entered_name`.
"""

from django.db import models
from django.utils.translation import gettext as _

from splinkscore.models.keys import Public
from splinkscore.names import NAME_LENGTH
from splinkscore.rosters import RosterEntry


class Player(Public):
    name = models.CharField(max_length=NAME_LENGTH)
    private_name = models.CharField(max_length=NAME_LENGTH, blank=True, default="")
    """The name as it was entered, while `name` is a code. Otherwise empty."""
    bot_level = models.PositiveSmallIntegerField(null=True)
    """None for a person."""
    level = models.PositiveSmallIntegerField(null=True)
    """What the table says of them: 1 for new, 2 for regular or 3 for strong."""
    is_demo = models.BooleanField(default=False)

    def __str__(self) -> str:
        return self.name

    @property
    def entered_name(self) -> str:
        return self.private_name or self.name

    def set_name(self, name: str, *, hidden: bool) -> None:
        """The code differs from event to event, so that it cannot be followed between them."""
        code = _("Player %s") % self.public_id[:4].upper()
        self.name, self.private_name = (code, name) if hidden else (name, "")


class Team(Public):
    """Players who win or lose together. Someone playing alone is a team of one."""

    own_name = models.CharField(max_length=NAME_LENGTH, blank=True)
    private_name = models.CharField(max_length=NAME_LENGTH, blank=True, default="")
    """Its own name while that is hidden, and `own_name` is empty."""
    name = models.TextField()
    """Its own name, or else its players'. Stored so that a bracket need not load every player."""

    def __str__(self) -> str:
        return self.name

    @property
    def players(self) -> list[Player]:
        return [member.player for member in self.members.all()]

    @property
    def entered_own_name(self) -> str:
        return self.private_name or self.own_name

    @property
    def entered(self) -> RosterEntry:
        return RosterEntry(tuple(p.entered_name for p in self.players), self.entered_own_name)

    @property
    def entered_name(self) -> str:
        return self.entered.name

    def set_own_name(self, name: str, *, hidden: bool) -> None:
        self.own_name, self.private_name = ("", name) if hidden else (name, "")
        self.name = RosterEntry(tuple(p.name for p in self.players), self.own_name).name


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
