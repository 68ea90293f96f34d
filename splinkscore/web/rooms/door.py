"""Who a room's socket belongs to, and checking that again while it is open."""

import asyncio
from contextlib import ExitStack, suppress
from typing import NamedTuple

from django.core.exceptions import PermissionDenied
from django.db import Error
from django.http import Http404, QueryDict

from splinkscore import broadcast
from splinkscore.models import Room, SeatLink
from splinkscore.rooms.actor import in_thread
from splinkscore.rooms.members import Member
from splinkscore.services.players import guests, lobby_names
from splinkscore.web import access
from splinkscore.web.middleware.body_limit import Message

LINK_CHECK_SECONDS = 30
"""How often it is checked anyway, in case another process's broadcast was lost."""


class Door(NamedTuple):
    room: Room
    member: Member
    link: SeatLink | None
    topics: list[str]
    """Each says that what let them in, or the names that they may type, may have changed."""


def identify(scope: Message) -> Door:
    visitor = access.Visitor.of_socket(scope)
    room = access.room_to_watch(visitor, scope["url_route"]["kwargs"]["public_id"])
    if visitor.user:
        guests.sign_in_to_room(room, visitor.device.who, visitor.user)
    organiser = room.tournament is not None and visitor.organises(room.tournament)
    link = visitor.seat_link(room, QueryDict(scope["query_string"]).get("seat", ""))
    member = Member(access.id_in_room(visitor, room, link), organiser=organiser)
    topics = [broadcast.seat_link_topic(link.public_id)] if link else []
    if room.tournament and room.tournament.club:
        topics.append(broadcast.access_topic(room.tournament.club.public_id))
    if visitor.user and _shows_typed_names(room):
        member.name_codes = lobby_names.codes_for(visitor.user, member.who)
        topics.append(broadcast.room_topic(room.public_id))
    return Door(room, member, link, topics)


async def until_shut_out(scope: Message, door: Door) -> None:
    """Returns once the link that let them in, or gave them a seat, is gone."""
    changed = asyncio.Event()
    with ExitStack() as listening:
        for topic in door.topics:
            listening.enter_context(broadcast.subscribe(topic, changed))
        while True:
            changed.clear()
            with suppress(Error):  # an outage unseats nobody
                if not await in_thread(_check_again, scope, door):
                    return
            with suppress(TimeoutError):
                await asyncio.wait_for(changed.wait(), LINK_CHECK_SECONDS)


def _check_again(scope: Message, door: Door) -> bool:
    room, member, link, _topics = door
    visitor = access.Visitor.of_socket(scope)
    if _shows_typed_names(room):
        member.name_codes = lobby_names.codes_for(visitor.user, member.who)
    if room.tournament and room.tournament.club_id:
        try:
            night = access.room_to_watch(visitor, room.public_id).tournament
        except (Http404, PermissionDenied):
            return False
        if night and member.organiser and not visitor.organises(night):
            return False
    return link is None or SeatLink.objects.filter(pk=link.pk).exists()


def _shows_typed_names(room: Room) -> bool:
    """To strangers. A club goes by name, and is private."""
    return not (room.tournament_id or room.club_id)
