"""Moving casual matches that were played without a club into one."""

from collections.abc import Sequence

from django.db import transaction
from django.utils.translation import gettext as _

from splinkscore.errors import Conflict
from splinkscore.models import Club, Match, Player, Room, Seat, Side
from splinkscore.queries.clubs.matches import free_matches
from splinkscore.services.clubs.seats import seat_people
from splinkscore.services.live_updates import announce_access, announce_match
from splinkscore.services.locks import lock_match
from splinkscore.services.players.teams import delete_unused_teams, save_teams


@transaction.atomic
def take_in(club: Club, matches: Sequence[Match]) -> None:
    """Their players become the club's people, by name. From now on only the club sees them."""
    for match in [lock_match(match) for match in sorted(matches, key=lambda match: match.pk)]:
        if match.club_id == club.pk:
            continue
        if not free_matches().filter(pk=match.pk).exists():
            raise Conflict(_("%s already counts somewhere else.") % match)
        for side in match.sides.all():
            _give_own_players(side)
        match.club = club
        announce_match(match, saving=["club"])
        announce_access(match)
        seat_people(match, strict=False)


@transaction.atomic
def count_room_for(club: Club, room: Room) -> None:
    """Its next matches are the club's, unless they are another's already."""
    Room.objects.filter(pk=room.pk, club=None, tournament=None).update(club=club)


def _give_own_players(side: Side) -> None:
    """A rematch shares its players, and may stay outside the club or go to another."""
    old, seats = side.team, list(side.seats.all())
    for seat in seats:
        was = seat.player
        seat.player = Player.objects.create(name=was.name, level=was.level, bot_level=was.bot_level)
    Seat.objects.bulk_update(seats, ["player"])
    [side.team] = save_teams([old.own_name], [[seat.player for seat in seats]])
    side.save(update_fields=["team"])
    delete_unused_teams([old.pk])
