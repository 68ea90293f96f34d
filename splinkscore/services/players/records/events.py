"""What the records keep about a whole event: when it was played, and who leads its season."""

from django.db.models import Min, QuerySet
from django.utils import timezone

from splinkscore.models import Checkpoint, Match, Result, Season, Tournament
from splinkscore.queries.seasons.leaderboard import leader_of
from splinkscore.services.players.records.steps import Steps


def follow_date(steps: Steps, tournament: QuerySet[Tournament], matches: QuerySet[Match]) -> int:
    """How many days after its date the first result came. If that changed, all are counted again.

    One shift for all keeps their order, in an event that runs past midnight or over weeks too.
    """
    if not (row := tournament.values_list("pk", "date", "checkpoint__days_late").first()):
        return 0
    pk, date, counted_as = row
    days = 0
    # No date before 1970 is meant, and Windows could not show one.
    if date and date.year > 1970 and (first := matches.aggregate(at=Min("finished_at"))["at"]):
        days = max((timezone.localdate(first) - date).days, 0)
    if days != (counted_as or 0):
        with steps.write(tournament):
            Result.objects.filter(tournament=pk).update(match=None)
            Checkpoint.objects.update_or_create(tournament_id=pk, defaults={"days_late": days})
    return days


def follow_leader(steps: Steps, tournament: QuerySet[Tournament]) -> None:
    """A correction can move the title of a season that was closed without a final."""
    for season in Season.objects.filter(closed_by_owner=True, events__tournament__in=tournament):
        leader, member = leader_of(season)
        if (leader, member) != (season.leader, season.leader_member):
            with steps.write():
                Season.objects.filter(pk=season.pk, closed_by_owner=True).update(
                    leader=leader, leader_member=member
                )
