"""Tournaments that add up to a table, and perhaps a final. A club's league is one."""

from typing import Self

from django.db import models
from django.urls import reverse
from django.utils.translation import gettext as _

from splinkscore.games import GAMES
from splinkscore.games.game import Game
from splinkscore.models.keys import Public
from splinkscore.models.tournaments import TITLE_LENGTH, TOURNAMENT_NAME_LENGTH, Tournament
from splinkscore.names import likeness

REGION_LENGTH = 30


class Season(Public):
    name = models.CharField(max_length=TOURNAMENT_NAME_LENGTH)
    owner = models.ForeignKey("User", models.SET_NULL, null=True, related_name="seasons")
    club = models.ForeignKey("Club", models.CASCADE, null=True, related_name="seasons")
    """With one, it is a league: it has no regions, and is as private as the club."""
    game_key = models.CharField(max_length=20)
    team_size = models.PositiveSmallIntegerField()
    title = models.CharField(max_length=TITLE_LENGTH)
    best_of = models.PositiveSmallIntegerField(null=True)
    """How many of a contender's events count. None for all."""
    pairs_count = models.BooleanField(default=False)
    """In a season for singles, an event of pairs gives each player their pair's points."""
    final_size = models.PositiveSmallIntegerField()
    """0 in a league that is to have no final."""
    final = models.OneToOneField(Tournament, models.SET_NULL, null=True, related_name="final_of")
    invited = models.JSONField(default=list)
    """The final's entrants that came from the leaderboard. Any others are the owner's guests."""
    closed_by_owner = models.BooleanField(default=False)
    """It was ended without a final, so the top of the leaderboard holds the title."""
    leader = models.ForeignKey("Entrant", models.SET_NULL, null=True, related_name="leads")
    """While `closed_by_owner`, the top line's latest entry. It follows corrections."""
    leader_member = models.PositiveSmallIntegerField(null=True)
    """Which player of `leader` it is, from 0, if that entry is a pair in a season for singles."""
    deleted = models.BooleanField(default=False)
    """Deleted once it was finished, so it is left only in the hall of fame."""
    submission = models.CharField(max_length=64, unique=True, null=True, blank=True)
    is_demo = models.BooleanField(default=False)

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("season", args=[self.public_id])

    @property
    def game(self) -> Game:
        return GAMES[self.game_key]

    @property
    def closed(self) -> bool:
        """Once the final is drawn, who is in it no longer follows the leaderboard."""
        return self.closed_by_owner or (self.final is not None and self.final.started)

    @property
    def final_played(self) -> bool:
        return self.final is not None and self.final.status == Tournament.Status.FINISHED

    @property
    def finished(self) -> bool:
        """Its leaderboard and champion are on record, whatever is deleted."""
        return self.closed_by_owner or self.final_played

    @property
    def public_final(self) -> Tournament | None:
        return self.final if self.final and (self.final.listed or self.club_id) else None


class Region(Public):
    season = models.ForeignKey(Season, models.CASCADE, related_name="regions")
    name = models.CharField(max_length=REGION_LENGTH)
    places = models.PositiveSmallIntegerField()
    """How many places in the final are kept for it."""

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return self.name


class SeasonEventQuerySet(models.QuerySet["SeasonEvent"]):
    def public(self) -> Self:
        return self.filter(accepted=True, tournament__listed=True)

    def shown(self) -> Self:
        """To those who may see the season. A club's nights are never listed."""
        return self.public() | self.filter(accepted=True, tournament__club__isnull=False)

    def counting(self) -> Self:
        held = self.shown() | self.filter(accepted=True, counts_unlisted=True)
        return held.filter(tournament__status=Tournament.Status.FINISHED)


class SeasonEvent(Public):
    """A tournament that its organiser has offered to a season."""

    season = models.ForeignKey(Season, models.CASCADE, related_name="events")
    tournament = models.OneToOneField(Tournament, models.CASCADE, related_name="season_event")
    region = models.ForeignKey(Region, models.RESTRICT, null=True, related_name="events")
    """None in a league."""
    accepted = models.BooleanField(default=False)
    counts_unlisted = models.BooleanField(default=False)
    """It was unlisted after the season had finished, so its points stay."""

    objects = SeasonEventQuerySet.as_manager()

    class Meta:
        ordering = [models.F("tournament__date").asc(nulls_last=True), "pk"]

    def __str__(self) -> str:
        return str(self.tournament)

    @property
    def title(self) -> str:
        """Its winner's title: the region's, if its own is the one that the final awards."""
        national = (likeness(self.season.title), likeness(self.season.game.title))
        own = self.tournament.title
        return self.region_title if self.region_id and likeness(own) in national else own

    @property
    def region_title(self) -> str:
        return (_("%s Champion") % self.region)[:TITLE_LENGTH]


class Decline(models.Model):
    """Someone who will not come to the final. It names an entrant, as profiles get merged."""

    season = models.ForeignKey(Season, models.CASCADE, related_name="declines")
    entrant = models.ForeignKey("Entrant", models.CASCADE, related_name="declines")
    member = models.PositiveSmallIntegerField(null=True)
    """Which of its players, from 0, if it is a pair in a season for singles."""

    def __str__(self) -> str:
        return f"{self.entrant} declined"
