"""Keeping a hidden name out of a casual room's lobby, where there is no match yet to mask.

The seat gets a code before the name reaches the room's log. `guests.py` knows them again by it.
"""

from collections.abc import Mapping

from django.utils.translation import gettext as _

from splinkscore.models import Move, Profile, RoomGuest, User
from splinkscore.models.keys import digest
from splinkscore.names import likeness
from splinkscore.queries.players.look_alikes import names_of
from splinkscore.services.players.room_logs import rewrite_lobbies


def lobby_code(profile: Profile, who: str) -> str:
    return _("Player %s") % digest(f"{who}/{profile.public_id}")[:4].upper()


def codes_for(user: User | None, who: str) -> dict[str, str]:
    """By the likeness of each name and first name of the account's hidden people."""
    held = list(Profile.objects.held_by(user).filter(anonymised=False)) if user else []
    shown = {likeness(profile.name) for profile in held if not profile.hidden}
    return {
        name: lobby_code(profile, who)
        for profile in held
        if profile.hidden
        for name in _spellings(profile) - shown
    }


def public_name(name: str, codes: Mapping[str, str]) -> str:
    return codes.get(likeness(name), name)


def mask_in_guardians_lobbies(profile: Profile) -> None:
    """For seats that were taken in their name before it was hidden."""
    guests = RoomGuest.objects.filter(user__wards=profile, room__club=None)
    if not (devices := set(guests.values_list("room", "who"))):
        return
    names = set(map(likeness, names_of(profile)))
    rooms = {room for room, _who in devices}

    def rename(move: Move) -> None:
        for seat in move.body["seats"]:
            if (move.room_id, seat["who"]) in devices and likeness(seat["name"]) in names:
                seat["name"] = lobby_code(profile, seat["who"])

    rewrite_lobbies(rooms, [Move.Kind.LOBBY], rename)


def _spellings(profile: Profile) -> set[str]:
    return {likeness(text) for name in names_of(profile) for text in (name, *name.split()[:1])}
