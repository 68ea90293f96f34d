"""What a corrected file's event takes over from the old one, since no file holds it."""

from collections import defaultdict
from collections.abc import Mapping
from typing import NamedTuple

from splinkscore.models import (
    Appearance,
    Decline,
    Player,
    Profile,
    Season,
    Side,
    TeamMember,
    Tournament,
)
from splinkscore.names import likeness
from splinkscore.queries.players.public_names import Lineup, lineups_of
from splinkscore.services.clubs.names import people_named
from splinkscore.services.players import anonymising, links, masking


class Entered(NamedTuple):
    player: Player
    spot: tuple[int, int] | None
    """The entrant's seed, and the position in its team. None for someone who was substituted."""


class Heir(NamedTuple):
    """The new entrant that has an old one's people."""

    pk: int
    old: Lineup
    new: Lineup

    def member(self, position: int | None) -> int | None:
        """The file may name a pair the other way round."""
        return None if position is None else self.new.profiles.index(self.old.profiles[position])


def inherit(old: Tournament, new: Tournament) -> None:
    """Both events and the records must be locked."""
    _carry_people(old, new)
    now = {lineup.key: (pk, lineup) for pk, lineup in lineups_of(new.entrants.all()).items()}
    heirs = {
        pk: Heir(now[lineup.key][0], lineup, now[lineup.key][1])
        for pk, lineup in lineups_of(old.entrants.all()).items()
        if lineup.key in now
    }
    _carry_season(old, heirs)
    _carry_sign_ups(old, new, heirs)


def _carry_people(old: Tournament, new: Tournament) -> None:
    found = _same_people(old, new)
    if old.club:  # A night has no strangers.
        known = set(found.values())
        others = [player for player, _spot in _entered(new) if player not in known]
        people = people_named(old.club, [player.entered_name for player in others])
        found = dict(zip(people, others, strict=True)) | found
    Appearance.objects.bulk_create(
        Appearance(player=player, profile=profile, tournament=new)
        for profile, player in found.items()
    )
    for profile, player in found.items():
        if profile.anonymised:
            anonymising.erase_again(profile)
        elif profile.hidden or player.private_name:
            Profile.objects.filter(pk=profile.pk).update(hidden=True)
            masking.mask(profile)


def _same_people(old: Tournament, new: Tournament) -> dict[Profile, Player]:
    """By name, where that is clear. A mended or erased name is found by its place in the list."""
    profiles = {row.player_id: row.profile for row in old.appearances.select_related("profile")}
    named, placed = defaultdict(list), {}
    for player, spot in _entered(old):
        if profile := profiles.get(player.pk):
            named[likeness(player.entered_name)].append(profile)
            placed[spot] = profile
    entered, found = _entered(new), dict[Profile, Player]()
    for player, spot in entered:
        same = named[likeness(player.entered_name)]
        if same := same if len(same) == 1 else [each for each in same if each == placed.get(spot)]:
            found.setdefault(same[0], player)
    matched = set(found.values())
    for player, spot in entered:
        was = placed.get(spot) if spot and player not in matched else None
        if was and (was.anonymised or links.goes_by(was, player.entered_name, misspelt=True)):
            found.setdefault(was, player)
    return found


def _entered(tournament: Tournament) -> list[Entered]:
    seeds = dict(tournament.entrants.values_list("team", "seed"))
    played = Side.objects.filter(entrant__tournament=tournament).values_list("team", flat=True)
    members = TeamMember.objects.filter(team__in={*seeds, *played}, player__bot_level=None)
    spots: dict[Player, tuple[int, int] | None] = {}
    for member in members.select_related("player"):
        if member.team_id in seeds:
            spots[member.player] = (seeds[member.team_id], member.position)
        spots.setdefault(member.player, None)
    return [Entered(*item) for item in spots.items()]


def _carry_season(old: Tournament, heirs: Mapping[int, Heir]) -> None:
    for decline in Decline.objects.filter(entrant__tournament=old):
        if heir := heirs.get(decline.entrant_id):
            decline.entrant_id, decline.member = heir.pk, heir.member(decline.member)
            decline.save()
    for season in Season.objects.filter(final=old):
        season.invited = [heirs[pk].pk for pk in season.invited if pk in heirs]
        season.save(update_fields=["invited"])


def _carry_sign_ups(old: Tournament, new: Tournament, heirs: Mapping[int, Heir]) -> None:
    """Those who signed up keep their links, and those who wait are still the same people."""
    singles = {single.name: single for single in new.singles.all()}
    for single in old.singles.all():
        if same := singles.pop(single.name, None):
            same.profile_id = single.profile_id or same.profile_id
            same.save(update_fields=["profile"])
            single.sign_ups.update(tournament=new, single=same)
    waiting = {(row.team, *row.players): row for row in new.sign_ups.waiting()}
    for row in old.sign_ups.all():
        if heir := heirs.get(row.entrant_id or 0):
            row.tournament, row.entrant_id, row.member = new, heir.pk, heir.member(row.member)
            row.save()
        elif row.waits and (twin := waiting.pop((row.team, *row.players), None)):
            twin.public_id, twin.key = row.public_id, row.key
            twin.people = row.people if any(row.people) else twin.people
            row.delete()
            twin.save()
