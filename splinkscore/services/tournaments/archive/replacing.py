"""Importing a corrected file in the place of the event that it corrects."""

from collections import defaultdict
from typing import NamedTuple

from django.db.models import F, Q
from django.utils.translation import gettext as _

from splinkscore.errors import InvalidInput
from splinkscore.models import (
    Appearance,
    Decline,
    Entrant,
    Match,
    Player,
    Profile,
    Season,
    SeasonEvent,
    Side,
    TeamMember,
    Tournament,
    User,
)
from splinkscore.names import likeness
from splinkscore.queries.players.public_names import lineups_of
from splinkscore.services.live_updates import announce_tournament
from splinkscore.services.locks import lock_tournament
from splinkscore.services.players import anonymising, links, masking, records
from splinkscore.services.tournaments.archive.importing import import_tournament
from splinkscore.services.tournaments.archive.packing import read_archive
from splinkscore.services.tournaments.setup import delete_tournament

MOST_TWINS = 5


class Entered(NamedTuple):
    player: Player
    spot: tuple[int, int] | None
    """The entrant's seed, and the position in its team. None for someone who was substituted."""


def already_imported(organiser: User, data: bytes) -> list[Tournament]:
    """The organiser's events with the file's name and date, or with its very first match."""
    archive = read_archive(data)
    made = [m.created_at for stage in archive.stages for f in stage.fixtures for m in f.matches]
    begun = Match.objects.filter(created_at__in=sorted(made)[:1])
    events = list(begun.exclude(fixture=None).values_list("fixture__stage__tournament", flat=True))
    own = organiser.tournaments.filter(game_key=archive.game, team_size=archive.team_size)
    alike = own.filter(Q(name__iexact=archive.name, date=dict(archive)["date"]) | Q(pk__in=events))
    return list(alike.filter(is_demo=archive.demo, club=None).order_by("-pk")[:MOST_TWINS])


@records.editing()
def replace_tournament(old: Tournament, organiser: User, data: bytes) -> Tournament:
    """The file's event takes over the address, staff and season, and who each player is."""
    seasons = SeasonEvent.objects.filter(tournament=old).values("season")
    Season.objects.select_for_update().filter(Q(pk__in=seasons) | Q(final=old)).exists()
    old, new = lock_tournament(old), import_tournament(organiser, data)
    if (new.game_key, new.team_size, new.is_demo) != (old.game_key, old.team_size, old.is_demo):
        message = _("This file is of another game or size of team than “%s”, so cannot replace it.")
        raise InvalidInput(message % old)
    _carry_people(old, new)
    _carry_declines(old, new)
    new.organisers.add(*old.organisers.all())
    if old.club_id:
        new.organisers.clear()
    old.scorekeeper_links.update(tournament=new)
    in_season = SeasonEvent.objects.filter(tournament=old).update(tournament=new)
    Season.objects.filter(final=old).update(final=new)
    delete_tournament(old)
    # Open pages and caches know the address by its old version, which must only ever go up.
    Tournament.objects.filter(pk=new.pk).update(
        public_id=old.public_id,
        version=F("version") + old.version + 1,
        listed=old.listed,
        club=old.club_id,
        title=old.title if in_season or old.club_id else new.title,
    )
    new.refresh_from_db()
    announce_tournament(new)
    return new


def _carry_people(old: Tournament, new: Tournament) -> None:
    found = _same_people(old, new)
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


def _carry_declines(old: Tournament, new: Tournament) -> None:
    heirs = {lineup.key: (pk, lineup) for pk, lineup in lineups_of(new.entrants.all()).items()}
    lineups = lineups_of(Entrant.objects.filter(tournament=old, declines__isnull=False))
    for decline in Decline.objects.filter(entrant__in=lineups):
        was = lineups[decline.entrant_id]
        if was.key in heirs:
            decline.entrant_id, heir = heirs[was.key]
            if decline.member is not None:  # the file may name a pair the other way round
                decline.member = heir.profiles.index(was.profiles[decline.member])
            decline.save()
