"""One person across many events. Each entry makes a new `Player`, and a `Profile` groups them."""

import re
import unicodedata
from collections.abc import Iterable
from typing import Self

from anyascii import anyascii
from django.db import models
from django.urls import reverse

from splinkscore.models.accounts import User
from splinkscore.models.keys import Public
from splinkscore.models.seasons import Season
from splinkscore.names import NAME_LENGTH, likeness

NOTE_LENGTH = 200


def search_key(name: str) -> str:
    """The name in plain letters, for finding and sorting: Łukasz is lukasz, and Иван is ivan."""
    return anyascii(likeness(name)).lower()


def namesake_key(name: str) -> str:
    """Equal for names that differ only in case, spaces or accents.

    Stricter than `search_key`, which is the same for the two names 王伟 and 王薇.
    """
    letters = unicodedata.normalize("NFKD", likeness(name))
    return "".join(char for char in letters if not unicodedata.combining(char))


def mentions(text: str, names: Iterable[str]) -> bool:
    """Whether a word of a name is a word of the text, as in “Team Maya” or “The Patels”."""
    words = {search_key(word) for word in re.findall(r"\w+", text)}
    parts = {search_key(word) for name in names for word in re.findall(r"\w{2,}", name)}
    return any(part in words or f"{part}s" in words for part in parts)


class ProfileQuerySet(models.QuerySet["Profile"]):
    def public(self) -> Self:
        """Neither hidden nor unlisted, and seen somewhere other than at an unlisted event."""
        in_public = Appearance.objects.filter(
            models.Q(tournament=None, profile__user__isnull=False)
            | models.Q(tournament__listed=True, tournament__status__in=["playing", "finished"]),
            profile=models.OuterRef("pk"),
        )
        return self.filter(models.Exists(in_public), hidden=False, unlisted=False)

    def organised_by(self, user: User) -> Self:
        return self.filter(pk__in=Appearance.objects.organised_by(user).values("profile"))

    def held_by(self, user: User) -> Self:
        return self.filter(models.Q(user=user) | models.Q(guardian=user))

    def named_like(self, text: str) -> Self:
        return self.filter(search_key__contains=search_key(text))


class Profile(Public):
    name = models.CharField(max_length=NAME_LENGTH)
    search_key = models.TextField()
    name_chosen = models.BooleanField(default=False)
    """Someone has renamed it. Until then, it follows corrections to its only entry's name."""
    user = models.OneToOneField(User, models.SET_NULL, null=True, related_name="profile")
    guardian = models.ForeignKey(User, models.SET_NULL, null=True, related_name="wards")
    """An account that looks after this person, as a parent does. Never set with `user`."""
    hidden = models.BooleanField(default=False)
    """Off the lists, and with a code for a name wherever they played."""
    unlisted = models.BooleanField(default=False)
    """Off the lists only. A profile that comes from online play starts so."""
    anonymised = models.BooleanField(default=False)
    merged_into = models.ForeignKey("self", models.CASCADE, null=True, related_name="merged")
    """A merged profile is kept, empty, so that its address still leads somewhere."""
    namesakes = models.ManyToManyField("self")
    """Those whom an organiser has said to be someone else, so that nobody is asked again."""
    is_demo = models.BooleanField(default=False)
    club = models.ForeignKey("Club", models.CASCADE, null=True, related_name="people")
    """A club's people are its own. They are always unlisted, and have no public page."""
    level = models.PositiveSmallIntegerField(null=True)
    """What their club says of them: 1 for new, 2 for regular or 3 for strong."""
    retired = models.BooleanField(default=False)
    """Their club no longer offers them for a match. Their record stays."""

    objects = ProfileQuerySet.as_manager()

    class Meta:
        constraints = [
            models.CheckConstraint(
                condition=models.Q(club=None) | models.Q(unlisted=True), name="clubs_are_unlisted"
            )
        ]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("profile", args=[self.public_id])

    @property
    def off_lists(self) -> bool:
        return self.hidden or self.unlisted

    @property
    def holder(self) -> User | None:
        """Their own account, or the one that looks after them."""
        return self.user or self.guardian

    @property
    def holder_id(self) -> int | None:
        return self.user_id or self.guardian_id

    def set_name(self, name: str) -> Self:
        self.name, self.search_key = name, search_key(name)
        return self


class AppearanceQuerySet(models.QuerySet["Appearance"]):
    def organised_by(self, user: User) -> Self:
        """At the user's own events, and at those accepted into the user's seasons."""
        return self.filter(
            models.Q(tournament__in=user.tournaments.all())
            | models.Q(
                tournament__season_event__season__owner=user,
                tournament__season_event__accepted=True,
            ),
            tournament__club=None,
        )

    def lasting(self) -> Self:
        """Not in a final that is yet to be drawn, whose entrants only follow a leaderboard."""
        undrawn = Season.objects.filter(final__status="setup").values("final")
        return self.exclude(tournament__in=undrawn)


class Appearance(Public):
    """Ties one entry's `Player` to a person. Merging and splitting move it, and change no score."""

    player = models.OneToOneField("Player", models.CASCADE, related_name="appearance")
    profile = models.ForeignKey(Profile, models.CASCADE, related_name="appearances")
    tournament = models.ForeignKey(
        "Tournament", models.CASCADE, null=True, related_name="appearances"
    )
    """None for a casual match, played while signed in or with the person chosen."""

    objects = AppearanceQuerySet.as_manager()

    def __str__(self) -> str:
        return f"{self.profile} at {self.tournament}"


class PlayerAccount(models.Model):
    """Marks an account made by signing up, with no invitation. It may not organise."""

    user = models.OneToOneField(User, models.CASCADE, related_name="player_account")

    def __str__(self) -> str:
        return str(self.user)


def may_organise(user: User) -> bool:
    return not PlayerAccount.objects.filter(user=user).exists()


class Claim(Public):
    """An account's request for a profile. It is deleted once an organiser has decided."""

    user = models.ForeignKey(User, models.CASCADE, related_name="claims")
    profile = models.ForeignKey(Profile, models.CASCADE, related_name="claims")
    note = models.CharField(max_length=NOTE_LENGTH)
    """How the organiser can tell that it is true. Only organisers see it."""
    as_guardian = models.BooleanField(default=False)
    """It is the record of someone whom the account looks after."""
    same_as = models.ForeignKey(Profile, models.SET_NULL, null=True, related_name="+")
    """One of the account's people, whom the claimant says that this is."""

    class Meta:
        ordering = ["pk"]
        constraints = [
            models.UniqueConstraint(fields=["user", "profile"], name="one_claim_a_profile")
        ]

    def __str__(self) -> str:
        return f"{self.user} claims {self.profile}"


class RoomGuest(models.Model):
    """The account behind a device in a casual room. The room's log knows only the device."""

    room = models.ForeignKey("Room", models.CASCADE, related_name="guests")
    who = models.CharField(max_length=20)
    user = models.ForeignKey(User, models.CASCADE, related_name="+")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["room", "who"], name="one_guest_a_device")]

    def __str__(self) -> str:
        return f"{self.user} in {self.room}"
