"""Who may watch or score a match, or sit in a room."""

from django.core.exceptions import PermissionDenied
from django.http import Http404
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _

from splinkscore.models import Match, Room, SeatLink
from splinkscore.services.author import Author
from splinkscore.web.access.visitor import Visitor


def match_to_watch(visitor: Visitor, public_id: str, *, with_scores: bool = True) -> Match:
    matches = Match.objects.with_scores() if with_scores else Match.objects.all()
    match = get_object_or_404(matches, public_id=public_id)
    if not visitor.sees(match):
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


def room_to_watch(public_id: str) -> Room:
    return get_object_or_404(Room, public_id=public_id)


def own_seat_link(visitor: Visitor, public_id: str) -> SeatLink:
    link = get_object_or_404(SeatLink, public_id=public_id)
    if public_id not in visitor.device.seats:
        raise PermissionDenied(_("To play, open the private link that the organiser gave you."))
    return link
