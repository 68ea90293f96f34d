"""Who may watch or run a season."""

from django.core.exceptions import PermissionDenied
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _

from splinkscore.models import Entrant, User
from splinkscore.models.seasons import Season, SeasonEvent


def season_to_watch(public_id: str) -> Season:
    return get_object_or_404(Season.objects.select_related("final"), public_id=public_id)


def season_to_run(user: User, public_id: str) -> Season:
    season = season_to_watch(public_id)
    if season.owner_id != user.pk:
        raise PermissionDenied(_("Only this season’s owner can do that."))
    return season


def event_to_take_out(user: User, season: Season, tournament_id: str) -> SeasonEvent:
    event = get_object_or_404(season.events, tournament__public_id=tournament_id)
    if season.owner_id != user.pk and not user.tournaments.filter(pk=event.tournament_id).exists():
        raise PermissionDenied(_("Only the event’s organisers and the season’s owner can do that."))
    return event


def entrant_in(season: Season, public_id: str) -> Entrant:
    held = season.events.public().values("tournament")
    return get_object_or_404(Entrant, public_id=public_id, tournament__in=held)
