"""Rounds that several people play apart, with the same cards: the daily deal, and challenges."""

from django.db import models
from django.urls import reverse

from splinkscore.games import GAMES
from splinkscore.games.game import Game
from splinkscore.models.keys import Public, new_secret


class Deal(models.Model):
    """The cards and the table of one round. It never changes once it is stored."""

    day = models.DateField(null=True, unique=True)
    """Of a daily deal, in the site's time zone. None for a round that someone sent."""
    game_key = models.CharField(max_length=20)
    seed = models.CharField(max_length=40, default=new_secret)
    """Drawn when the deal is first played, so nothing can foretell it. It is never sent."""
    options = models.JSONField()
    team_size = models.PositiveSmallIntegerField()
    strengths = models.JSONField()
    """Of the bot in each seat. The one in the player's own seat is not used."""
    seat = models.PositiveSmallIntegerField(default=0)
    number = models.PositiveIntegerField(default=1)
    """Which round of its match it was, since that can decide who goes first."""

    class Meta:
        constraints = [models.UniqueConstraint(fields=["seed", "seat"], name="one_deal_a_seat")]

    def __str__(self) -> str:
        return str(self.day or self.pk)

    @property
    def game(self) -> Game:
        return GAMES[self.game_key]


class Attempt(Public):
    """One device's try at a deal. Its address invites others to beat it."""

    deal = models.ForeignKey(Deal, models.CASCADE, related_name="attempts")
    who = models.CharField(max_length=20, db_index=True)
    counts = models.BooleanField()
    """The device's first, and for a daily deal begun on its day. Any other is practice."""
    room = models.OneToOneField("Room", models.SET_NULL, null=True, related_name="attempt")
    """None for the round that a challenge was made from, whose room must stay unknown."""
    rival = models.ForeignKey("self", models.SET_NULL, null=True, related_name="+")
    """The try whose link led to this one."""
    player = models.ForeignKey("Player", models.SET_NULL, null=True, related_name="+")
    """For the name, which its owner may hide later."""
    score = models.IntegerField(null=True)
    """None until the round is over."""
    place = models.PositiveSmallIntegerField(null=True)
    """Of its side, at its own table."""

    class Meta:
        ordering = ["pk"]
        constraints = [
            models.UniqueConstraint(
                fields=["deal", "who"], condition=models.Q(counts=True), name="one_try_counts"
            )
        ]

    def __str__(self) -> str:
        return f"{self.who} at {self.deal}"

    def get_absolute_url(self) -> str:
        return reverse("challenge", args=[self.public_id])

    @property
    def finished(self) -> bool:
        return self.score is not None


class ClubDevice(models.Model):
    """A device's word that it is one of a club's people."""

    club = models.ForeignKey("Club", models.CASCADE, related_name="devices", db_index=False)
    who = models.CharField(max_length=20)
    person = models.ForeignKey("Profile", models.CASCADE, related_name="devices")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["club", "who"], name="one_person_a_device")]

    def __str__(self) -> str:
        return f"{self.who} is {self.person}"
