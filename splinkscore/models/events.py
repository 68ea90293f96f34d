"""What a tournament's public page adds to it: a logo, and those who signed up."""

from base64 import b64decode

from django.db import models
from django.urls import reverse

from splinkscore.models.keys import Public, new_secret
from splinkscore.models.tournaments import Entrant, Single, Tournament
from splinkscore.names import NAME_LENGTH
from splinkscore.rosters import RosterEntry


class Logo(models.Model):
    """In the database, so that backups carry it. Apart, so that no tournament's query reads it."""

    tournament = models.OneToOneField(Tournament, models.CASCADE, related_name="+")
    encoded = models.TextField()
    """A WebP picture in base64, as backups and tournament.json hold it."""

    def __str__(self) -> str:
        return str(self.tournament)

    @property
    def picture(self) -> bytes:
        return b64decode(self.encoded)


class SignUpQuerySet(models.QuerySet["SignUp"]):
    def waiting(self) -> "SignUpQuerySet":
        return self.filter(entrant=None, single=None)

    def awaiting_known(self) -> "SignUpQuerySet":
        """Those on a waiting list for which a known person may have been chosen."""
        return self.waiting().exclude(people=[])


class SignUp(Public):
    """It is on the waiting list until it has an entrant, or a single who wants a partner."""

    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="sign_ups")
    key = models.CharField(max_length=26, unique=True, default=new_secret)
    """Whoever has it can see the place and give it up."""
    entrant = models.ForeignKey(Entrant, models.CASCADE, null=True, related_name="sign_ups")
    single = models.ForeignKey(Single, models.CASCADE, null=True, related_name="sign_ups")
    member = models.PositiveSmallIntegerField(null=True)
    """For someone who came alone and was given a partner, their position in the team."""
    # Names are kept here only while it waits, and only its staff and its own link show them.
    players = models.JSONField(default=list)
    people = models.JSONField(default=list)
    team = models.CharField(max_length=NAME_LENGTH, blank=True)
    level = models.PositiveSmallIntegerField(choices=Single.Level, default=Single.Level.REGULAR)

    objects = SignUpQuerySet.as_manager()

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        if self.entrant:
            return self.entrant.name
        return self.single.name if self.single else self.entry.name

    def get_absolute_url(self) -> str:
        return reverse("go-signed-up", args=[self.key])

    @property
    def entry(self) -> RosterEntry:
        return RosterEntry(tuple(self.players), self.team, people=tuple(self.people))

    @property
    def waits(self) -> bool:
        return not (self.entrant_id or self.single_id)
