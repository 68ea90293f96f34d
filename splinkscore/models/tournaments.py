"""An event, and who is entered in it."""

from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from splinkscore.games import GAMES
from splinkscore.games.game import Game
from splinkscore.models.accounts import User
from splinkscore.models.keys import Public
from splinkscore.names import NAME_LENGTH

TOURNAMENT_NAME_LENGTH = 100
TITLE_LENGTH = 40
MOST_TABLES = 999
MOST_MINUTES = 600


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

    # The extras for a bigger day, each off until asked for.
    check_in = models.BooleanField(default=False)
    draft_draws = models.BooleanField(default=False)
    sign_off = models.BooleanField(default=False)
    sign_up_key = models.CharField(max_length=26, unique=True, null=True, blank=True)
    table_count = models.PositiveSmallIntegerField(null=True)
    """With none, there is a table for every match."""
    closed_tables = models.JSONField(default=list)
    match_minutes = models.PositiveSmallIntegerField(null=True)
    """How long a match may take before it is overdue. With none, the game's estimate."""
    clock_ends_at = models.DateTimeField(null=True)
    clock_paused_at = models.DateTimeField(null=True)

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

    @property
    def sign_up(self) -> bool:
        return self.sign_up_key is not None

    @property
    def sign_up_path(self) -> str:
        return reverse("go-sign-up", args=[self.sign_up_key])


class Entrant(Public):
    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="entrants")
    team = models.ForeignKey("Team", models.PROTECT, related_name="entrants")
    seed = models.PositiveSmallIntegerField()
    place = models.PositiveSmallIntegerField(null=True)
    """None until it is decided, and for someone who never checked in."""
    checked_in = models.BooleanField(default=False)
    withdrawn = models.BooleanField(default=False)
    pinned_table = models.PositiveSmallIntegerField(null=True)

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


class Single(Public):
    """Someone who came to a team event without a partner."""

    class Level(models.IntegerChoices):
        NEW = 1, _("New")
        REGULAR = 2, _("Regular")
        STRONG = 3, _("Strong")

    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="singles")
    name = models.CharField(max_length=NAME_LENGTH)
    level = models.PositiveSmallIntegerField(choices=Level, default=Level.REGULAR)

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return self.name


class LogEntry(models.Model):
    """Something that a director or the app did. Rounds have their own revisions."""

    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="log")
    author = models.CharField(max_length=200)
    text = models.TextField()
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["pk"]
        verbose_name_plural = "log entries"

    def __str__(self) -> str:
        return self.text
