"""Who may watch or run a tournament."""

from django.core.exceptions import PermissionDenied
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _

from splinkscore.models import Entrant, Tournament, User
from splinkscore.web.access.visitor import Visitor


def tournament_to_watch(public_id: str) -> Tournament:
    return get_object_or_404(Tournament, public_id=public_id, places_only=False)


def tournament_to_run(visitor: Visitor, public_id: str) -> Tournament:
    tournament = tournament_to_watch(public_id)
    if not visitor.organises(tournament):
        raise PermissionDenied(_("Only this tournament’s organisers can do that."))
    return tournament


def tournament_to_match(user: User, public_id: str) -> Tournament:
    """Its organisers may say who its players are, and so may its season's owner."""
    tournament = get_object_or_404(Tournament, public_id=public_id, places_only=False)
    in_season = user.seasons.filter(events__tournament=tournament, events__accepted=True)
    if not (user.tournaments.filter(pk=tournament.pk).exists() or in_season.exists()):
        raise PermissionDenied(_("Only the event’s organisers and the season’s owner can do that."))
    return tournament


def entrant_by_link(public_id: str, key: str) -> Entrant:
    return get_object_or_404(Entrant, public_id=public_id, key=key)


def own_entrant(visitor: Visitor, tournament_id: str, public_id: str) -> Entrant:
    own = visitor.own_entrants(get_object_or_404(Tournament, public_id=tournament_id))
    if entrant := own.filter(public_id=public_id).first():
        return entrant
    raise PermissionDenied(_("To do that, open the private link that the desk gave you."))
