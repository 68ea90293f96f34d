"""Who may do what: organisers, and the links and tokens that let people in."""

from django.contrib.auth.models import AbstractUser
from django.db import models
from django.urls import reverse
from django.utils import timezone

from splinkscore.models.keys import Public, new_secret
from splinkscore.names import NAME_LENGTH


class User(AbstractUser):
    """An organiser or, with a `PlayerAccount`, a player. Nobody needs one to score or play."""


class ApiToken(models.Model):
    user = models.ForeignKey(User, models.CASCADE, related_name="tokens")
    digest = models.CharField(max_length=64, unique=True, editable=False)
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        verbose_name = "API token"

    def __str__(self) -> str:
        return f"{self.user}, {timezone.localtime(self.created_at):%Y-%m-%d %H:%M}"


class Invitation(Public):
    """A one-time link: to help run a tournament or, with none, to become the first organiser."""

    digest = models.CharField(max_length=64, unique=True)
    tournament = models.ForeignKey(
        "Tournament", models.CASCADE, null=True, related_name="invitations"
    )
    expires_at = models.DateTimeField()
    made_by = models.ForeignKey(User, models.CASCADE, null=True, related_name="+")
    """Empty for the first organiser’s, and for those from version 0.1.0."""

    def __str__(self) -> str:
        return f"Invitation {self.public_id}"


class ScorekeeperLink(Public):
    """Lets any device that opened it score a tournament's matches, until it is revoked."""

    tournament = models.ForeignKey("Tournament", models.CASCADE, related_name="scorekeeper_links")
    label = models.CharField(max_length=NAME_LENGTH)
    key = models.CharField(max_length=26, unique=True, default=new_secret)
    revoked_at = models.DateTimeField(null=True)
    made_by = models.ForeignKey(User, models.SET_NULL, null=True, related_name="+")

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return self.label

    def get_absolute_url(self) -> str:
        return reverse("go-keep", args=[self.key])
