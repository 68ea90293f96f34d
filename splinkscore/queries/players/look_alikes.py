"""What could still give a player away once they are hidden or anonymised."""

from collections.abc import Collection
from typing import NamedTuple

from django.db.models import Q

from splinkscore.models import Player, Profile, Team, User
from splinkscore.models.profiles import mentions, search_key
from splinkscore.queries.players.matching import alike_profiles, players_of

MOST_PROFILES = 30


class LookAlikes(NamedTuple):
    profiles: list[Profile]
    teams: list[Team]

    def only(self, public_ids: Collection[str]) -> "LookAlikes":
        return LookAlikes(
            [profile for profile in self.profiles if profile.public_id in public_ids],
            [team for team in self.teams if team.public_id in public_ids],
        )

    def still_public(self) -> "LookAlikes":
        return LookAlikes(
            [profile for profile in self.profiles if not profile.hidden],
            [team for team in self.teams if team.own_name],
        )


def names_of(profile: Profile) -> set[str]:
    players = Player.objects.filter(appearance__profile=profile)
    return {profile.name, *(player.entered_name for player in players)}


def look_alikes(profile: Profile, user: User) -> LookAlikes:
    """Only what the user may change: the player's own teams, and what is at the user's events."""
    names = names_of(profile)
    others = players_of(user).filter(anonymised=False, is_demo=profile.is_demo)
    others = others.filter(user=None, guardian=None)
    alike = {
        other: None
        for key in sorted(set(map(search_key, names)))
        for other in alike_profiles(key, others.filter(search_key__startswith=key[:2]))
        if other != profile
    }
    profiles = list(alike)[:MOST_PROFILES]

    named = Team.objects.exclude(Q(own_name="") & Q(private_name="")).distinct().order_by("pk")
    own = named.filter(members__player__appearance__profile=profile)
    events = profile.appearances.organised_by(user).values("tournament")
    nearby = named.filter(entrants__tournament__in=events).exclude(pk__in=own)
    # The player's own teams that are named after them are dealt with unasked.
    teams = [team for team in own if not mentions(team.entered_own_name, names)]
    teams += [team for team in nearby if mentions(team.entered_own_name, names)]
    return LookAlikes(profiles, teams)
