"""Lists of tournaments and matches."""

from collections.abc import Iterator, Sequence

from django.db.models import Case, Count, F, OuterRef, Prefetch, Q, QuerySet, Subquery, When
from django.db.models.functions import Coalesce

from splinkscore.models import Entrant, Match, Round, Tournament
from splinkscore.models.matches import MatchQuerySet

CHUNK = 200


def tournaments() -> QuerySet[Tournament]:
    """In play first, then those to come, then the finished; each with its size and champions."""
    firsts = Entrant.objects.filter(place=1).select_related("team")
    listed = Tournament.objects.annotate(size=field_size("pk")).prefetch_related(
        Prefetch("entrants", firsts, to_attr="champions")
    )
    return listed.order_by(
        Case(When(status="playing", then=0), When(status="setup", then=1), default=2),
        F("date").desc(nulls_last=True),
        "-pk",
    )


def field_size(tournament: str) -> Coalesce:
    """How many are entered in the tournament in this column or, once it is drawn, take part."""
    entrants = Entrant.objects.filter(
        Q(tournament__status=Tournament.Status.SETUP) | Q(stage_seeds__stage__position=0),
        tournament=OuterRef(tournament),
    )
    return Coalesce(
        Subquery(entrants.order_by().values("tournament").annotate(n=Count("pk")).values("n")), 0
    )


def public_tournaments() -> QuerySet[Tournament]:
    return tournaments().filter(listed=True, is_demo=False)


def matches_by_id(public_ids: Sequence[str]) -> list[Match]:
    """In the order given."""
    found = {m.public_id: m for m in Match.objects.with_sides().filter(public_id__in=public_ids)}
    return [found[public_id] for public_id in public_ids if public_id in found]


def each_with_scores(matches: MatchQuerySet) -> Iterator[Match]:
    """As `with_scores`, for any number of matches.

    Prefetching a foreign key makes an OR for each row, and SQLite refuses more than 1,000.
    """
    rounds = Prefetch("rounds", Round.objects.select_related("current"))
    loaded = matches.with_sides().prefetch_related(rounds, "rounds__current__scores", "decisions")
    return loaded.iterator(CHUNK)
