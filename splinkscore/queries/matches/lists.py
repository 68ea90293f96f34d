"""Lists of matches."""

from collections.abc import Iterator

from django.db.models import Prefetch

from splinkscore.models import Match, Round
from splinkscore.models.matches import MatchQuerySet

CHUNK = 200


def each_with_scores(matches: MatchQuerySet) -> Iterator[Match]:
    """As `with_scores`, for any number of matches.

    Prefetching a foreign key makes an OR for each row, and SQLite refuses more than 1,000.
    """
    rounds = Prefetch("rounds", Round.objects.select_related("current"))
    loaded = matches.with_sides().prefetch_related(rounds, "rounds__current__scores", "decisions")
    return loaded.iterator(CHUNK)
