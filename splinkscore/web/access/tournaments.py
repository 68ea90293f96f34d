"""Who may watch or run a tournament."""

from django.core.exceptions import PermissionDenied
from django.http import Http404
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _

from splinkscore.models import Entrant, Tournament, User
from splinkscore.web.access.visitor import Visitor


def tournament_to_watch(visitor: Visitor, public_id: str) -> Tournament:
    """To someone outside its club, a night looks like a tournament that does not exist."""
    if tournament := _followed(visitor, public_id):
        return tournament
    raise Http404


def _followed(visitor: Visitor, public_id: str) -> Tournament | None:
    found = Tournament.objects.select_related("club").filter(public_id=public_id, places_only=False)
    return next(filter(visitor.follows, found), None)


def must_sign_in_to_run(visitor: Visitor, public_id: str) -> bool:
    """Only a club's night is run without an account."""
    if visitor.user:
        return False
    tournament = _followed(visitor, public_id)
    return tournament is None or tournament.club is None


def tournament_to_run(visitor: Visitor, public_id: str) -> Tournament:
    tournament = tournament_to_watch(visitor, public_id)
    if tournament.club and not visitor.organises(tournament):
        raise PermissionDenied(_("You can watch this night. To run it, ask for the keeper link."))
    if not visitor.organises(tournament):
        raise PermissionDenied(_("Only this tournament’s organisers can do that."))
    return tournament


def night_to_watch(visitor: Visitor, public_id: str) -> Tournament:
    night = tournament_to_watch(visitor, public_id)
    if night.club is None:
        raise Http404
    return night


def night_to_run(visitor: Visitor, public_id: str) -> Tournament:
    night_to_watch(visitor, public_id)
    return tournament_to_run(visitor, public_id)


def tournament_to_match(user: User, public_id: str) -> Tournament:
    """Its organisers may say who its players are, and so may its season's owner. Not a night's."""
    tournament = get_object_or_404(Tournament, public_id=public_id, places_only=False, club=None)
    in_season = user.seasons.filter(events__tournament=tournament, events__accepted=True)
    if not (user.tournaments.filter(pk=tournament.pk).exists() or in_season.exists()):
        raise PermissionDenied(_("Only the event’s organisers and the season’s owner can do that."))
    return tournament


def entrant_by_link(public_id: str, key: str) -> Entrant:
    return get_object_or_404(Entrant, public_id=public_id, key=key)


def own_entrant(visitor: Visitor, tournament_id: str, public_id: str) -> Entrant:
    own = visitor.own_entrants(tournament_to_watch(visitor, tournament_id))
    if entrant := own.filter(public_id=public_id).first():
        return entrant
    raise PermissionDenied(_("To do that, open the private link that the desk gave you."))
