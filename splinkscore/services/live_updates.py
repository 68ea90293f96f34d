"""Raises the version of what has changed, and tells its live pages once the change is committed."""

from collections.abc import Collection, Sequence
from functools import partial

from django.db.models import F, QuerySet

from splinkscore import broadcast
from splinkscore.models import Club, Fixture, Match, Tournament
from splinkscore.services import quick_sql
from splinkscore.services.write_plan import after_storing


def announce_matches(matches: QuerySet[Match]) -> None:
    for public_id in matches.values_list("public_id", flat=True):
        _publish(broadcast.match_topic(public_id))
    matches.update(version=F("version") + 1)


def announce_match(match: Match, *, saving: Sequence[str] = ()) -> None:
    """`saving` names fields to write in the same statement."""
    quick_sql.update(match, fields=saving, next_version=True)
    _publish(broadcast.match_topic(match.public_id))
    if match.fixture:
        announce_fixtures(match.fixture.stage.tournament, [match.fixture.pk])


def announce_fixtures(
    tournament: Tournament, fixtures: Collection[int], *, standings: bool = False
) -> None:
    """Only these fixtures have changed, and perhaps the standings. Feeds read nothing else."""
    _raise_versions(tournament, ["standings_version"] if standings else [])
    version = Tournament.objects.filter(pk=tournament.pk).values("version")
    Fixture.objects.filter(pk__in=fixtures).update(version=version)


def announce_tournament(tournament: Tournament) -> None:
    """Anything in it may have changed."""
    _raise_versions(tournament, ["standings_version", "layout_version"])


def announce_access(to: Club | Match) -> None:
    """Fewer people may see it now, so its open pages are checked again."""
    _publish(broadcast.access_topic(to.public_id))


def _raise_versions(tournament: Tournament, also: Sequence[str]) -> None:
    raised = dict.fromkeys(["version", *also], F("version") + 1)
    Tournament.objects.filter(pk=tournament.pk).update(**raised)
    _publish(broadcast.tournament_topic(tournament.public_id))


def _publish(topic: str) -> None:
    after_storing(partial(broadcast.publish, topic))
