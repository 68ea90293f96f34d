"""Who may watch or run a season. To someone outside its club, a league does not exist."""

from django.core.exceptions import PermissionDenied
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _

from splinkscore.models import Entrant
from splinkscore.models.seasons import Season, SeasonEvent
from splinkscore.web.access.clubs import require_watcher
from splinkscore.web.access.visitor import Visitor


def season_to_watch(visitor: Visitor, public_id: str) -> Season:
    season = get_object_or_404(Season.objects.select_related("final", "club"), public_id=public_id)
    require_watcher(visitor, season.club)
    return season


def season_to_enter(public_id: str) -> Season:
    """A league takes only its club's nights."""
    return get_object_or_404(Season, public_id=public_id, club=None)


def runs_season(visitor: Visitor, season: Season) -> bool:
    if season.club:
        return visitor.keeps(season.club)
    return visitor.user is not None and season.owner_id == visitor.user.pk


def must_sign_in_for_season(visitor: Visitor, public_id: str) -> bool:
    """Only a club's league is run without an account."""
    return not (visitor.user or visitor.clubs().filter(seasons__public_id=public_id).exists())


def season_to_run(visitor: Visitor, public_id: str) -> Season:
    season = season_to_watch(visitor, public_id)
    if runs_season(visitor, season):
        return season
    if season.club:
        raise PermissionDenied(_("You can watch this league. To run it, ask for the keeper link."))
    raise PermissionDenied(_("Only this season’s owner can do that."))


def event_to_take_out(visitor: Visitor, season: Season, tournament_id: str) -> SeasonEvent:
    event = get_object_or_404(season.events, tournament__public_id=tournament_id)
    if not (runs_season(visitor, season) or visitor.organises(event.tournament)):
        raise PermissionDenied(_("Only the event’s organisers and the season’s owner can do that."))
    return event


def entrant_in(season: Season, public_id: str) -> Entrant:
    held = season.events.shown().values("tournament")
    return get_object_or_404(Entrant, public_id=public_id, tournament__in=held)
