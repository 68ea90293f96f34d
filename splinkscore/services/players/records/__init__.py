"""Keeps profiles, results and ratings in step with what was played.

Saving a round only raises its tournament's version. `catch_up`, which a server runs from
`worker`, compares that with the tournament's `Checkpoint` and redoes the matches that changed.
What is left to do can always be read from the database, so after a crash any process can go on.
"""

from collections.abc import Iterator
from contextlib import contextmanager, suppress

from django.db import transaction
from django.db.models import F, Q, QuerySet

from splinkscore.games import GAMES
from splinkscore.models import Checkpoint, Match, Profile, Rating, Result, Tournament
from splinkscore.services import quick_sql
from splinkscore.services.players.records import events, profiles, ratings, results
from splinkscore.services.players.records.steps import RecordsChanged, Steps, lock_records


def are_behind() -> bool:
    # Asked apart, because one filter with OR would read every result and use neither index.
    results = Result.objects.outdated, Result.objects.unrated
    return quick_sql.any_exists(_changed_tournaments, _changed_casual_matches, *results)


def catch_up() -> None:
    for _matches_left in catch_up_in_steps():
        pass


def catch_up_in_steps() -> Iterator[int]:
    """Before each step, yields about how many matches that part of the job has left.

    No lock is held between steps, and the caller may stop at any of them.
    """
    while are_behind():
        with suppress(RecordsChanged):
            yield from _update(Steps())
            return


@contextmanager
def editing() -> Iterator[None]:
    """Brings the records up to date, then opens a transaction in which they are locked.

    Lock a tournament only inside it, never before it, or two writers could wait for each other.
    """
    catch_up()
    with transaction.atomic():
        lock_records()
        yield


def recount(profile: Profile) -> None:
    """Has a profile's matches counted again, since who played in them is about to change."""
    matches = profile.results.values("match")
    sources = Q(match__in=matches) | Q(tournament__in=profile.appearances.values("tournament"))
    Checkpoint.objects.filter(sources).update(version=0)
    Result.objects.filter(match__in=matches).update(match=None)


def rebuild() -> None:
    """Forgets every result and rating, and works them out again from the rounds."""
    with transaction.atomic():
        lock_records()
        Result.objects.all().delete()
        Rating.objects.all().delete()
        Checkpoint.objects.update(version=0)
    catch_up()


def _changed_tournaments() -> QuerySet[Tournament]:
    # One with no organiser or club is a visitor's cup against bots, and stays anonymous.
    organised = Tournament.organisers.through.objects.values("tournament")
    return Tournament.objects.filter(
        Q(checkpoint=None) | Q(checkpoint__version__lt=F("version")),
        Q(pk__in=organised) | Q(club__isnull=False) | Q(is_demo=True) | Q(checkpoint__isnull=False),
    )


def _changed_casual_matches() -> QuerySet[Checkpoint]:
    return Checkpoint.objects.filter(version__lt=F("match__version"))


def _update(steps: Steps) -> Iterator[int]:
    # A version is read before what it covers, so a round saved meanwhile is caught next time.
    for pk, version in _changed_tournaments().order_by("pk").values_list("pk", "version"):
        tournament = Tournament.objects.filter(pk=pk)
        profiles.create_missing(steps, tournament)
        profiles.follow_renames(steps, tournament)
        matches = Match.objects.filter(fixture__stage__tournament=pk)
        days_late = events.follow_date(steps, tournament, matches)
        yield from results.count_changed(steps, matches, tournament, days_late)
        events.follow_leader(steps, tournament)
        with steps.write(tournament):
            Checkpoint.objects.update_or_create(tournament_id=pk, defaults={"version": version})
    for pk, version in _changed_casual_matches().values_list("match", "match__version"):
        match = Match.objects.filter(pk=pk)
        yield from results.count_changed(steps, match, match)
        with steps.write(match):
            Checkpoint.objects.filter(match=pk).update(version=version)
    for key in GAMES:
        yield from ratings.replay(steps, key)
    profiles.delete_unused(steps)
