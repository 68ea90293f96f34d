"""Who may watch or score a match, or sit in a room."""

from django.core.exceptions import PermissionDenied
from django.db.models import Q
from django.http import Http404
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _

from splinkscore.models import Match, Move, Room, SeatLink
from splinkscore.models.matches import MatchQuerySet
from splinkscore.queries.clubs.matches import free_matches
from splinkscore.queries.deals import seated_as
from splinkscore.services.author import Author
from splinkscore.web.access.visitor import Visitor
from splinkscore.web.errors import WouldSpoil


def match_to_watch(visitor: Visitor, public_id: str, *, with_scores: bool = True) -> Match:
    matches = Match.objects.with_scores() if with_scores else Match.objects.all()
    match = get_object_or_404(matches, public_id=public_id)
    if not visitor.sees(match):
        _require_own_try(visitor, match.room)
        raise Http404
    return match


def match_to_score(visitor: Visitor, public_id: str) -> tuple[Match, Author]:
    match = get_object_or_404(Match.objects.with_sides(), public_id=public_id)
    if author := visitor.as_scorer(match):
        return match, author
    if not visitor.sees(match):
        raise Http404
    if match.home_club:
        raise PermissionDenied(_("To score this match, ask for the club’s keeper link."))
    if match.fixture_id:
        raise PermissionDenied(_("To score this match, ask the organiser for a scorekeeper link."))
    raise PermissionDenied(_("To score this match, ask whoever started it for the scoring link."))


def own_matches(visitor: Visitor) -> MatchQuerySet:
    """The casual matches of this device and account, but none of a club that they have lost."""
    own = Q(public_id__in=visitor.device.matches)
    own |= Q(owner=visitor.user) if visitor.user else Q()
    return Match.objects.filter(own, Q(club=None) | Q(club__in=visitor.clubs()))


def match_to_keep(visitor: Visitor, public_id: str) -> Match:
    """Whoever scored a casual match, or sat in its room, may keep its players in a club."""
    match = match_to_watch(visitor, public_id)
    if match.fixture_id or not (visitor.as_scorer(match) or _sits_in(visitor, match.room)):
        raise PermissionDenied(_("Only those who scored or played a casual match can keep it."))
    return match


def matches_to_take_in(visitor: Visitor, room: Room | None) -> MatchQuerySet:
    """Their own and, if they sit in it, the room's. Never one that another account started."""
    own = Q(pk__in=own_matches(visitor).values("pk"))
    own |= Q(room=room) if _sits_in(visitor, room) else Q()
    return free_matches().filter(own, Q(owner=None) | Q(owner=visitor.user))


def may_keep_room(visitor: Visitor, match: Match) -> bool:
    """Whether a room's match leads them to its club, or to making one. One person is no club."""
    if match.club:
        return visitor.watches(match.club)
    people = sum(not seat.player.bot_level for seat in match.seats)
    return not match.fixture_id and people > 1 and _sits_in(visitor, match.room)


def _sits_in(visitor: Visitor, room: Room | None) -> bool:
    lobby = room.moves.exclude(kind=Move.Kind.PLAY).last() if room else None
    seated = {seat.get("who") for seat in lobby.body["seats"]} if lobby else set()
    return bool(visitor.device.who) and visitor.device.who in seated


def room_to_watch(visitor: Visitor, public_id: str) -> Room:
    """A casual room's address is its invitation, even if it counts for a club."""
    room = get_object_or_404(Room, public_id=public_id)
    if room.tournament and not visitor.follows(room.tournament):
        raise Http404
    _require_own_try(visitor, room)
    return room


def id_in_room(visitor: Visitor, room: Room, link: SeatLink | None) -> str:
    """What the room's log calls them. A tournament's seats belong to players, not devices."""
    if link:
        return link.player.public_id
    return (room.set_seed and seated_as(room, visitor.device.who)) or visitor.device.who


def _require_own_try(visitor: Visitor, room: Room | None) -> None:
    if room and room.set_seed and visitor.is_yet_to_play(room.pk):
        raise WouldSpoil(room.attempt.get_absolute_url())


def own_seat_link(visitor: Visitor, public_id: str) -> SeatLink:
    link = get_object_or_404(SeatLink, public_id=public_id)
    if not visitor.follows(link.tournament):
        raise Http404
    if public_id not in visitor.device.seats:
        raise PermissionDenied(_("To play, open the private link that the organiser gave you."))
    return link
