"""A lasting, private list of people. They are the `Profile`s whose `club` it is."""

from django.db import models
from django.urls import reverse

from splinkscore.models.accounts import User
from splinkscore.models.keys import Public, new_secret
from splinkscore.names import NAME_LENGTH


class Club(Public):
    name = models.CharField(max_length=NAME_LENGTH)
    owners = models.ManyToManyField(User, related_name="clubs")
    """The accounts that keep it on any device. It needs none."""
    keep_key = models.CharField(max_length=26, unique=True, default=new_secret)
    """The secret in the link that lets a device score its matches and change it."""
    watch_key = models.CharField(max_length=26, unique=True, default=new_secret)
    """The secret in the link that only watches."""
    night_setup = models.JSONField(default=dict, blank=True)
    """How its last night was set up when it began. The next one starts from that."""
    submission = models.CharField(max_length=64, unique=True, null=True, blank=True)
    is_demo = models.BooleanField(default=False)
    created_at = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("club", args=[self.public_id])

    @property
    def keep_path(self) -> str:
        return reverse("go-club", args=[self.keep_key])

    @property
    def watch_path(self) -> str:
        return reverse("go-club", args=[self.watch_key])
