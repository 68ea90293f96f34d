"""An event, who is entered in it and how it is played."""

from django.db import models
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from splinkscore.brackets import FORMATS
from splinkscore.brackets.format import Format
from splinkscore.games import GAMES
from splinkscore.games.game import Game
from splinkscore.models.accounts import User
from splinkscore.models.keys import Public

TOURNAMENT_NAME_LENGTH = 100
TITLE_LENGTH = 40


class Tournament(Public):
    class Status(models.TextChoices):
        SETUP = "setup", _("Being set up")
        PLAYING = "playing", _("In play")
        FINISHED = "finished", _("Finished")

    name = models.CharField(max_length=TOURNAMENT_NAME_LENGTH)
    date = models.DateField(null=True)
    place = models.CharField(max_length=TOURNAMENT_NAME_LENGTH, blank=True)
    title = models.CharField(max_length=TITLE_LENGTH)
    game_key = models.CharField(max_length=20)
    team_size = models.PositiveSmallIntegerField()
    options = models.JSONField()
    listed = models.BooleanField(default=True)
    online = models.BooleanField(default=False)
    """Every match is played in a room. Otherwise only those with bots, or that are sent to one."""
    status = models.CharField(max_length=10, choices=Status, default=Status.SETUP)
    organisers = models.ManyToManyField(User, related_name="tournaments")
    submission = models.CharField(max_length=64, unique=True, null=True, blank=True)
    is_demo = models.BooleanField(default=False)
    created_at = models.DateTimeField(auto_now_add=True)
    version = models.PositiveIntegerField(default=1)
    """Goes up with every change, so that a live page can tell that it is behind."""

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("tournament", args=[self.public_id])

    @property
    def game(self) -> Game:
        return GAMES[self.game_key]

    @property
    def started(self) -> bool:
        return self.status != self.Status.SETUP


class Entrant(Public):
    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="entrants")
    team = models.ForeignKey("Team", models.PROTECT, related_name="entrants")
    seed = models.PositiveSmallIntegerField()
    place = models.PositiveSmallIntegerField(null=True)

    class Meta:
        ordering = ["seed"]
        constraints = [
            models.UniqueConstraint(fields=["tournament", "seed"], name="one_entrant_a_seed")
        ]

    def __str__(self) -> str:
        return self.name

    @property
    def name(self) -> str:
        return self.team.name


class Stage(models.Model):
    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="stages")
    position = models.PositiveSmallIntegerField()
    format_key = models.CharField(max_length=30)
    settings = models.JSONField()
    final_options = models.JSONField(default=dict)
    """The match options that differ in the final."""
    size = models.PositiveSmallIntegerField(default=0)
    """How many entrants it was drawn for."""

    class Meta:
        ordering = ["position"]
        constraints = [
            models.UniqueConstraint(fields=["tournament", "position"], name="one_stage_a_position")
        ]

    def __str__(self) -> str:
        return self.format.name

    @property
    def format(self) -> Format:
        return FORMATS[self.format_key]
