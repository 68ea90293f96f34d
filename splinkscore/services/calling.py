"""Calling ready matches to free tables."""

from django.db.models import Q
from django.utils import timezone

from splinkscore.models import Fixture, Tournament
from splinkscore.queries.calls import table_queue
from splinkscore.services.changes import update_rows


def call_to_tables(tournament: Tournament) -> None:
    """The tournament must be locked."""
    calls, online = table_queue(tournament)
    tables: dict[int, int | None] = {**calls.tables, **dict.fromkeys(online)}
    unseated = {*calls.waiting, *calls.stuck}
    # Most keep their table, and need not be read.
    moving = Q(pk__in=tables) | Q(pk__in=unseated, stand=Fixture.Stand.CALLED)
    changed, now = list(Fixture.objects.filter(moving)), timezone.now()
    for fixture in changed:
        if fixture.pk in tables:
            fixture.stand, fixture.table = Fixture.Stand.CALLED, tables[fixture.pk]
            fixture.called_at = now
        else:
            fixture.stand = Fixture.Stand.QUEUED  # it was online, and now needs a table
    update_rows(Fixture, changed, ["stand", "table", "called_at"])
