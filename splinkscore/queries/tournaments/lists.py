"""Lists of tournaments."""

from django.db.models import Case, Count, F, OuterRef, Prefetch, Q, QuerySet, Subquery, When
from django.db.models.functions import Coalesce

from splinkscore.models import Entrant, Tournament
from splinkscore.models.seasons import Season


def tournaments() -> QuerySet[Tournament]:
    """In play first, then those to come, then the finished; each with its size and champions."""
    firsts = Entrant.objects.filter(place=1).select_related("team")
    listed = Tournament.objects.filter(places_only=False).annotate(size=field_size("pk"))
    listed = listed.prefetch_related(Prefetch("entrants", firsts, to_attr="champions"))
    return listed.order_by(
        Case(When(status="playing", then=0), When(status="setup", then=1), default=2),
        F("date").desc(nulls_last=True),
        "-pk",
    )


def field_size(tournament: str) -> Coalesce:
    """A subquery for the number of entrants, or of those drawn. `tournament` names a column."""
    entrants = Entrant.objects.filter(
        Q(tournament__status=Tournament.Status.SETUP)
        | Q(tournament__places_only=True)
        | Q(stage_seeds__stage__position=0),
        tournament=OuterRef(tournament),
    )
    return Coalesce(
        Subquery(entrants.order_by().values("tournament").annotate(n=Count("pk")).values("n")), 0
    )


def public_tournaments() -> QuerySet[Tournament]:
    return tournaments().filter(listed=True, is_demo=False)


def season_address(tournament: Tournament) -> str:
    """Of the season that it is an event or the final of, or else empty."""
    its = Q(events__tournament=tournament, events__accepted=True) | Q(final=tournament)
    season = Season.objects.filter(its).first()
    return season.get_absolute_url() if season else ""
