"""Who may watch or keep a club. To anyone else, it looks like one that does not exist."""

from django.core.exceptions import PermissionDenied
from django.http import Http404
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _

from splinkscore.models import Club
from splinkscore.web.access.visitor import Visitor


def club_to_watch(visitor: Visitor, public_id: str) -> Club:
    club = get_object_or_404(Club, public_id=public_id)
    require_watcher(visitor, club)
    return club


def club_to_keep(visitor: Visitor, public_id: str) -> Club:
    club = club_to_watch(visitor, public_id)
    if not visitor.keeps(club):
        raise PermissionDenied(_("You can watch this club. To change it, ask for its keeper link."))
    return club


def require_watcher(visitor: Visitor, club: Club | None) -> None:
    """For anything that may belong to a club."""
    if club and not visitor.watches(club):
        raise Http404
