"""A club's leagues."""

from django.db.models import QuerySet

from splinkscore.models import Club, Season


def leagues_of(club: Club) -> QuerySet[Season]:
    """Newest first."""
    return club.seasons.select_related("final").order_by("-pk")


def current_league(club: Club) -> Season | None:
    """The one that a new night counts in."""
    return next((league for league in leagues_of(club) if not league.closed), None)
