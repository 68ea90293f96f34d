"""Calling ready matches to free tables."""

from django.db.models import Q
from django.utils import timezone

from splinkscore.models import Fixture, Tournament
from splinkscore.queries.tournaments.table_queue import table_queue
from splinkscore.services.bulk import update_rows
from splinkscore.services.live_updates import announce_fixtures


def call_to_tables(tournament: Tournament) -> None:
    """The tournament must be locked."""
    if tournament.calls_held:
        return
    calls, online = table_queue(tournament, whole=False)
    tables: dict[int, int | None] = {**calls.tables, **dict.fromkeys(online)}
    unseated = {*calls.waiting, *calls.stuck}
    # Most keep their table, and need not be read.
    moving = Q(pk__in=tables) | Q(pk__in=unseated, status=Fixture.Status.CALLED)
    changed, now = list(Fixture.objects.filter(moving)), timezone.now()
    for fixture in changed:
        if fixture.pk in tables:
            fixture.status, fixture.table = Fixture.Status.CALLED, tables[fixture.pk]
            fixture.called_at = now
        else:
            fixture.status = Fixture.Status.QUEUED  # it was online, and now needs a table
    update_rows(Fixture, changed, ["status", "table", "called_at"])
    if changed:
        announce_fixtures(tournament, [fixture.pk for fixture in changed])
