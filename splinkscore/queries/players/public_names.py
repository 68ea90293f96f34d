"""A player or a pair as the public may see them. It masks profiles that are off the lists."""

from collections import defaultdict
from dataclasses import dataclass
from typing import NamedTuple

from django.db.models import QuerySet
from django.urls import reverse
from django.utils.translation import gettext as _

from splinkscore.models import Entrant, Profile


class PublicName(NamedTuple):
    id: str | None
    name: str


@dataclass(frozen=True)
class Lineup:
    profiles: tuple[Profile, ...]
    own_name: str = ""
    reveal: bool = False
    """Show hidden players' names too, as their organisers may see them."""

    @property
    def key(self) -> frozenset[int]:
        return frozenset(profile.pk for profile in self.profiles)

    def member(self, position: int | None) -> "Lineup":
        """One of its players alone or, for None, all of it."""
        if position is None:
            return self
        return Lineup(self.profiles[position : position + 1], reveal=self.reveal)

    @property
    def masked(self) -> bool:
        return not self.reveal and any(profile.off_lists for profile in self.profiles)

    @property
    def players(self) -> list[PublicName]:
        return [
            PublicName(None, _("Hidden player"))
            if profile.off_lists and not self.reveal
            else PublicName(profile.public_id, profile.name)
            for profile in self.profiles
        ]

    @property
    def team(self) -> str:
        """A team's own name would give a hidden player away."""
        return "" if self.masked else self.own_name

    @property
    def name(self) -> str:
        return self.team or " & ".join(player.name for player in self.players)

    @property
    def all_names(self) -> str:
        """The team's name and its players', as one text to search in."""
        return "/".join([self.team, *(player.name for player in self.players)])

    @property
    def url(self) -> str | None:
        if self.masked or any(profile.club_id for profile in self.profiles):
            return None
        ids = [profile.public_id for profile in self.profiles]
        return reverse("team" if len(ids) > 1 else "profile", args=ids)


def lineups_of(entrants: QuerySet[Entrant], *, reveal: bool = False) -> dict[int, Lineup]:
    """By entrant's id. An entrant is left out if a player has no profile, as a bot has none."""
    profile = "team__members__player__appearance__profile"
    teams = defaultdict(list)
    rows = Entrant.objects.filter(pk__in=entrants.values("pk")).order_by("team__members__position")
    for entrant, own_name, pk in rows.values_list("pk", "team__own_name", profile):
        teams[entrant, own_name].append(pk)
    found = Profile.objects.filter(pk__in=rows.values(profile)).in_bulk()
    return {
        entrant: Lineup(tuple(found[pk] for pk in team), own_name, reveal)
        for (entrant, own_name), team in teams.items()
        if all(pk in found for pk in team)
    }
