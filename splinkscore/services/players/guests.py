"""Putting a signed-in player's casual digital matches on their record."""

from collections.abc import Iterable, Sequence

from django.db import transaction
from django.db.models import Q

from splinkscore.models import Appearance, Checkpoint, Match, Profile, Room, RoomGuest, Seat, User
from splinkscore.names import likeness
from splinkscore.services.players import masking
from splinkscore.services.players.lobby_names import lobby_code
from splinkscore.storage.outages import unless_full

Codes = set[tuple[int, str]]
"""Each with the number of the profile that it stands for."""


def sign_in_to_room(room: Room, who: str, user: User) -> None:
    """Only in a casual room: a tournament's seats belong to its entrants, whoever is signed in."""
    if who and not room.tournament_id and not room.guests.filter(who=who, user=user).exists():
        with unless_full():  # a room can still be watched on a full disk
            RoomGuest.objects.update_or_create(room=room, who=who, defaults={"user": user})


@transaction.atomic
def link_seats_to_profiles(room: Room, match: Match, devices: Sequence[str]) -> None:
    """Puts each signed-in player's seat on their profile. If all are, the match is rated.

    `devices` has the id of the device in each seat, or "" for a bot. A seat that has the name of
    someone whom the account looks after is theirs.
    """
    if match.club_id:
        return  # it is on the club's records, and on no public one
    guests = dict(room.guests.values_list("who", "user"))
    users = [guests.get(who) for who in devices]
    held = Profile.objects.filter(Q(guardian__in=guests.values()) | Q(user__in=guests.values()))
    codes = _codes_in(room, held, devices)
    named = [
        [each for each in held if each.holder_id == user and _is_called(each, seat, codes)]
        for seat, user in zip(match.seats, users, strict=True)
    ]
    known = 0
    for seat, user, people in zip(match.seats, users, named, strict=True):
        if len(people) == 1 and named.count(people) == 1:
            [profile] = people
        # An account in several seats is a shared device, and could be anyone.
        elif user and users.count(user) == 1 and not people:
            new = Profile().set_name(seat.player.entered_name)
            first_time = {"name": new.name, "search_key": new.search_key, "unlisted": True}
            profile, _made = Profile.objects.get_or_create(user_id=user, defaults=first_time)
        else:
            continue
        Appearance.objects.get_or_create(player=seat.player, defaults={"profile": profile})
        if profile.hidden:
            typed = seat.player.entered_name
            masking.mask_seat(seat, profile.name if (profile.pk, typed) in codes else typed)
        known += users.count(user) == 1
    if known > 1 and known == sum(map(bool, devices)):
        Checkpoint.objects.get_or_create(match=match)


def _codes_in(room: Room, people: Iterable[Profile], devices: Sequence[str]) -> Codes:
    """What stands for a hidden name on a seat: the lobby's code, or that of an earlier match."""
    earlier = Appearance.objects.filter(player__seats__side__match__room=room)
    return {
        *earlier.exclude(player__private_name="").values_list("profile", "player__name"),
        *((each.pk, lobby_code(each, who)) for each in people for who in devices),
    }


def _is_called(profile: Profile, seat: Seat, codes: Codes) -> bool:
    typed = seat.player.entered_name
    return likeness(profile.name) == likeness(typed) or (profile.pk, typed) in codes
