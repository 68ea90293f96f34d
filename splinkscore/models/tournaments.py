"""An event, and who is entered in it."""

import datetime
from typing import Any

from django.core.validators import MaxValueValidator
from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from splinkscore.games import GAMES
from splinkscore.games.game import Game
from splinkscore.models.accounts import User
from splinkscore.models.keys import Public, new_secret
from splinkscore.models.options import OptionsField
from splinkscore.names import LONGEST_TEXT, NAME_LENGTH
from splinkscore.options import Options
from splinkscore.rosters import MOST_ENTRANTS

TOURNAMENT_NAME_LENGTH = 100
TITLE_LENGTH = 40
MOST_TABLES = 999
MOST_MINUTES = 600


class FromOneTo(MaxValueValidator):
    message = _("Give a whole number from 1 to %(limit_value)d.")

    def compare(self, value: Any, most: Any) -> bool:
        return not 1 <= value <= most


class Tournament(Public):
    # What an organiser can change at any time. A field that is named here gets into the form, the
    # API and tournament.json, with the label, default and limits that it is declared with below.
    DETAILS = ("name", "date", "start_time", "place", "description", "title", "listed")
    DAY_SETTINGS = (
        "cap",
        "sign_up_button",
        "check_in",
        "draft_draws",
        "sign_off",
        "self_scoring",
        "table_count",
        "match_minutes",
    )
    EDITABLE = (*DETAILS, *DAY_SETTINGS)

    class Status(models.TextChoices):
        SETUP = "setup", _("Being set up")
        PLAYING = "playing", _("In play")
        FINISHED = "finished", _("Finished")

    name = models.CharField(_("Name"), max_length=TOURNAMENT_NAME_LENGTH)
    date = models.DateField(_("Date"), null=True, blank=True)
    start_time = models.TimeField(_("Start time"), null=True, blank=True)
    description = models.TextField(
        _("Description"),
        help_text=_("For the public page: who it is for, what it costs, what to bring."),
        max_length=LONGEST_TEXT,
        blank=True,
    )
    logo_version = models.CharField(max_length=12, blank=True)
    """Empty without a `Logo`. It is in the logo's address, so a browser can keep the picture."""
    place = models.CharField(_("Place"), max_length=TOURNAMENT_NAME_LENGTH, blank=True)
    title = models.CharField(_("The winner’s title"), max_length=TITLE_LENGTH, blank=True)
    listed = models.BooleanField(
        _("Who can find it?"),
        help_text=_("An unlisted tournament is seen only by people who have its link."),
        choices=[(True, _("Public")), (False, _("Unlisted"))],
        default=True,
    )
    game_key = models.CharField(max_length=20)
    team_size = models.PositiveSmallIntegerField()
    options = OptionsField()
    online = models.BooleanField(default=False)
    """Whether all matches get a digital room. If not, only those with bots or sent online do."""
    status = models.CharField(max_length=10, choices=Status, default=Status.SETUP)
    organisers = models.ManyToManyField(User, related_name="tournaments")
    club = models.ForeignKey("Club", models.CASCADE, null=True, related_name="tournaments")
    """With one, it is a night: the club's keepers run it, and only its links show it."""
    closing_time = models.TimeField(null=True, blank=True)
    """When a night's hall closes, in the site's time zone."""
    submission = models.CharField(max_length=64, unique=True, null=True, blank=True)
    is_demo = models.BooleanField(default=False)
    places_only = models.BooleanField(default=False)
    """What a finished season keeps of a deleted event: entrants and places. It has no pages."""
    created_at = models.DateTimeField(auto_now_add=True)
    version = models.PositiveIntegerField(default=1)
    """Goes up with every change, so that a live page can tell that it is behind."""
    standings_version = models.PositiveIntegerField(default=1)
    """`version` when the standings last changed."""
    layout_version = models.PositiveIntegerField(default=1)
    """`version` at the last change that `Fixture.version` does not track, such as a draw."""

    check_in = models.BooleanField(
        _("Check-in"),
        help_text=_("Only those whom you tick off at the door are drawn."),
        default=False,
    )
    draft_draws = models.BooleanField(
        _("Draft draws"),
        help_text=_("You see each draw first, and can change it before you publish it."),
        default=False,
    )
    sign_off = models.BooleanField(
        _("Sign off results"),
        help_text=_("A result sends nobody on until you have accepted it."),
        default=False,
    )
    self_scoring = models.BooleanField(
        _("Players keep score"),
        help_text=_("Each entrant gets a private link that scores their own match on their phone."),
        default=False,
    )
    table_count = models.PositiveSmallIntegerField(
        _("Tables in the room"),
        help_text=_("Matches queue for the next free one. Empty means enough for all."),
        validators=[FromOneTo(MOST_TABLES)],
        null=True,
        blank=True,
    )
    match_minutes = models.PositiveSmallIntegerField(
        _("Minutes for a match"),
        help_text=_("After this long a match shows as overdue. Empty means our estimate."),
        validators=[FromOneTo(MOST_MINUTES)],
        null=True,
        blank=True,
    )
    cap = models.PositiveSmallIntegerField(
        _("Most entrants"),
        help_text=_("Later sign-ups join a waiting list, which moves up by itself."),
        validators=[FromOneTo(MOST_ENTRANTS)],
        null=True,
        blank=True,
    )
    sign_up_button = models.BooleanField(
        _("Sign up button on the public page"),
        help_text=_("Without it, only those whom you give the sign-up link can enter."),
        default=True,
    )
    sign_up_key = models.CharField(max_length=26, unique=True, null=True, blank=True)
    closed_tables = models.JSONField(default=list)
    calls_held = models.BooleanField(default=False)
    """There is a break, so no further match is called."""
    finished_early = models.BooleanField(default=False)
    """It was ended on its results so far. Corrections still count, but nothing more is played."""
    planned_stages = models.JSONField(default=list, blank=True)
    """Its stages as they were at the draw, once they have been changed on the day."""
    clock_ends_at = models.DateTimeField(null=True)
    clock_paused_at = models.DateTimeField(null=True)

    class Meta:
        constraints = [
            models.CheckConstraint(
                condition=models.Q(club=None) | models.Q(listed=False), name="a_night_is_unlisted"
            )
        ]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("tournament", args=[self.public_id])

    @property
    def game(self) -> Game:
        return GAMES[self.game_key]

    @property
    def options_class(self) -> type[Options]:
        return self.game.options

    @property
    def started(self) -> bool:
        return self.status != self.Status.SETUP

    @property
    def sign_up(self) -> bool:
        return self.sign_up_key is not None

    @sign_up.setter
    def sign_up(self, on: bool) -> None:
        """Switching it off and on again revokes the old link."""
        self.sign_up_key = (self.sign_up_key or new_secret()) if on else None

    @property
    def sign_up_open(self) -> bool:
        return self.sign_up and not self.started

    @property
    def public_sign_up_path(self) -> str | None:
        return self.sign_up_path if self.sign_up_open and self.sign_up_button else None

    @property
    def starts_at(self) -> datetime.datetime | None:
        """In the site's time zone."""
        if self.date is None or self.start_time is None:
            return None
        return datetime.datetime.combine(
            self.date, self.start_time, timezone.get_default_timezone()
        )

    @property
    def logo_path(self) -> str | None:
        if not self.logo_version:
            return None
        return reverse("logo", args=[self.public_id], query={"v": self.logo_version})

    @property
    def sign_up_path(self) -> str:
        return reverse("go-sign-up", args=[self.sign_up_key])


class Entrant(Public):
    # A field that is named here gets into the entrant's form, the API and tournament.json.
    EDITABLE = ("pinned_table",)

    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="entrants")
    team = models.ForeignKey("Team", models.PROTECT, related_name="entrants")
    seed = models.PositiveSmallIntegerField()
    place = models.PositiveSmallIntegerField(null=True)
    """None until it is decided, and for someone who never checked in."""
    checked_in = models.BooleanField(default=False)
    withdrawn = models.BooleanField(default=False)
    key = models.CharField(max_length=26, default=new_secret)
    """The secret in their private link."""
    pinned_table = models.PositiveSmallIntegerField(
        _("Always at table"),
        help_text=_("For someone who cannot move about. Their opponents come to them."),
        null=True,
        blank=True,
    )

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

    @property
    def private_path(self) -> str:
        return reverse("go-own", args=[self.public_id, self.key])


class Single(Public):
    """Someone who came to a team event without a partner."""

    class Level(models.IntegerChoices):
        NEW = 1, _("New")
        REGULAR = 2, _("Regular")
        STRONG = 3, _("Strong")

    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="singles")
    name = models.CharField(max_length=NAME_LENGTH)
    level = models.PositiveSmallIntegerField(choices=Level, default=Level.REGULAR)
    profile = models.ForeignKey("Profile", models.SET_NULL, null=True, related_name="singles")
    """The person who was chosen when the name was typed."""

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return self.name


class LogEntry(models.Model):
    """Something that an organiser or the app did. Rounds have their own revisions."""

    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="log")
    author = models.CharField(max_length=200)
    text = models.TextField()
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["pk"]
        verbose_name_plural = "log entries"

    def __str__(self) -> str:
        return self.text
