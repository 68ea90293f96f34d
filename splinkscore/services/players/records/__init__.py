"""Keeping profiles, results and ratings in step with what was played.

Saving a round does none of this. Whoever is about to read calls `catch_up`, which compares
versions and redoes only the matches that changed, and the ratings from the earliest of them on.
"""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction
from django.db.models import F, Q, QuerySet

from splinkscore.games import GAMES
from splinkscore.models import Match, Tournament
from splinkscore.models.profiles import Profile
from splinkscore.models.records import Checkpoint, Rating, RecordLock, Result
from splinkscore.services.players.records.profiles import introduce
from splinkscore.services.players.records.ratings import replay
from splinkscore.services.players.records.results import count
from splinkscore.storage.outages import unless_full

BATCH = 500


def catch_up() -> None:
    """Three quick reads, unless something has changed. On a full disk, the records stay behind."""
    if _tournaments_ahead().exists() or _casual_ahead().exists() or _retired().exists():
        with unless_full(), transaction.atomic():
            _lock()
            _update()


@contextmanager
def editing() -> Iterator[None]:
    """A transaction with the records locked, and up to date before and after.

    Lock a tournament only inside it, never before it, or two writers could wait for each other.
    """
    with transaction.atomic():
        _lock()
        _update()
        yield
        _update()


def recount(profile: Profile) -> None:
    """Have a profile's matches counted again, since who played in them is about to change."""
    matches = profile.results.values("match")
    sources = Q(match__in=matches) | Q(tournament__in=profile.appearances.values("tournament"))
    Checkpoint.objects.filter(sources).update(version=0)
    Result.objects.filter(match__in=matches).update(match=None)


def rebuild() -> None:
    """Forget every result and rating, and work them out again from the rounds."""
    with transaction.atomic():
        _lock()
        Result.objects.all().delete()
        Rating.objects.all().delete()
        Checkpoint.objects.update(version=0)
        _update()


def _lock() -> None:
    RecordLock.objects.select_for_update().get_or_create(pk=1)


def _tournaments_ahead() -> QuerySet[Tournament]:
    # One with no organiser is a visitor's own cup against bots: as anonymous as a casual match.
    run = Tournament.organisers.through.objects.values("tournament")
    return Tournament.objects.filter(
        Q(checkpoint=None) | Q(checkpoint__version__lt=F("version")),
        Q(pk__in=run) | Q(is_demo=True) | Q(checkpoint__isnull=False),
    )


def _casual_ahead() -> QuerySet[Checkpoint]:
    return Checkpoint.objects.filter(version__lt=F("match__version"))


def _retired() -> QuerySet[Result]:
    return Result.objects.filter(match=None)


def _update() -> None:
    # Versions are read before what they cover, so a round saved meanwhile is caught next time.
    tournaments = dict(_tournaments_ahead().values_list("pk", "version"))
    casual = dict(_casual_ahead().values_list("match", "match__version"))
    if not (tournaments or casual or _retired().exists()):
        return
    introduce(list(tournaments))
    new = _count_changed(Match.objects.filter(fixture__stage__tournament__in=tournaments))
    new += _count_changed(Match.objects.filter(pk__in=casual))
    for key in GAMES:
        replay(key, [result for result in new if result.game_key == key])
    Profile.objects.filter(appearances=None, user=None, merged_into=None).delete()
    for source, versions in (("tournament", tournaments), ("match", casual)):
        Checkpoint.objects.bulk_create(
            [Checkpoint(**{f"{source}_id": pk}, version=at) for pk, at in versions.items()],
            update_conflicts=True,
            update_fields=["version"],
            unique_fields=[source],
        )


def _count_changed(matches: QuerySet[Match]) -> list[Result]:
    Result.objects.filter(match__in=matches, version__lt=F("match__version")).update(match=None)
    waiting = matches.filter(status=Match.Status.FINISHED, rounds_played__gt=0, results=None)
    ids = list(waiting.values_list("pk", flat=True))
    return [row for at in range(0, len(ids), BATCH) for row in count(ids[at : at + BATCH])]
