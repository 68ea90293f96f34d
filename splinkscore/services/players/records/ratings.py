"""Works one game's ratings out again, from the earliest match that changed.

Each step rates the next few matches and marks the one after them as unrated, which is where the
next step begins. A person's `Rating` changes only when their latest match is reached.
"""

from collections.abc import Collection, Iterator, Sequence
from itertools import groupby
from operator import attrgetter

from django.db import connection
from django.db.models import OuterRef, Q, QuerySet, Subquery

from splinkscore.models import Profile, Rating, Result
from splinkscore.rankings.ratings import Skill, rate_with_advantages
from splinkscore.services.model_fields import values_of
from splinkscore.services.players.records.steps import Steps
from splinkscore.storage.reading import one_moment

RESULTS_A_STEP = 800
"""More holds the write lock for longer. Fewer makes the replay slower, by its extra queries."""
RATED = ("mu", "sigma", "matches")
# By hand, because `bulk_update` would hold the write lock many times as long.
UPDATE = f"UPDATE {Result._meta.db_table} SET mu = %s, sigma = %s, matches = %s WHERE id = %s"  # noqa: S608


def replay(steps: Steps, game_key: str) -> Iterator[int]:
    """Yields about how many matches are left."""
    results = Result.objects.filter(game_key=game_key).order_by("at", "match_id", "side", "pk")
    while outdated := list(Result.objects.outdated().filter(game_key=game_key)[:RESULTS_A_STEP]):
        yield len({row.at for row in outdated})
        _delete(steps, results, outdated)
    results = results.exclude(match=None)
    if first := results.unrated().first():
        left = results.filter(at__gte=first.at).values("match").distinct().count()
        while results.unrated().exists():
            yield left
            left -= _rate_next(steps, results, game_key)


def _delete(steps: Steps, results: QuerySet[Result], outdated: Sequence[Result]) -> None:
    """Every later rating may have rested on them, so the next result is marked as unrated."""
    kept = results.exclude(match=None)
    people = {row.profile_id for row in outdated}
    game_key, since = outdated[0].game_key, min(row.at for row in outdated)
    latest = _latest(kept.filter(matches__gt=0), people)
    with steps.write():
        Result.objects.filter(pk__in=[row.pk for row in outdated]).delete()
        following = kept.filter(at__gte=since).values("pk")[:1]
        Result.objects.filter(pk__in=following).update(matches=0)
        Rating.objects.filter(game_key=game_key, profile__in=people - latest.keys()).delete()
        _save_ratings(game_key, latest.values())


def _rate_next(steps: Steps, results: QuerySet[Result], game_key: str) -> int:
    """Returns how many matches it rated."""
    with one_moment():
        if not (first := results.filter(matches=0).first()):
            return 0
        earlier = Q(at__lt=first.at) | Q(at=first.at, match__lt=first.match_id)
        rows = results.filter(at__gte=first.at).exclude(at=first.at, match__lt=first.match_id)
        rows = rows.only("match", "side", "place", "advantage", "profile", *RATED)
        rows = rows[: RESULTS_A_STEP + 1]
        matches = [list(match) for _pk, match in groupby(rows, attrgetter("match_id"))]
        # The limit may have cut the last match short, so the next step takes it.
        following = matches.pop()[0] if len(rows) > RESULTS_A_STEP else None
        people = {row.profile_id for row in rows}
        previous = _latest(results.filter(earlier, at__lte=first.at), people)
        latest = _latest(results, people)

    changed = [row for match in matches for row in _rate(match, previous)]
    finished = [row for person, row in previous.items() if row.pk == latest[person].pk]
    values = [(row.mu, row.sigma, row.matches, row.pk) for row in changed]
    if following:
        values.append((following.mu, following.sigma, 0, following.pk))
    with steps.write(), connection.cursor() as cursor:
        cursor.executemany(UPDATE, values)
        _save_ratings(game_key, finished)
    return len(matches)


def _rate(match: Sequence[Result], previous: dict[int, Result]) -> Iterator[Result]:
    """Rates one match's results, makes them each person's `previous`, and yields any changed."""
    sides = [list(side) for _position, side in groupby(match, attrgetter("side"))]
    skills = [[_skill(previous.get(row.profile_id)) for row in side] for side in sides]
    places, advantages = [side[0].place for side in sides], [side[0].advantage for side in sides]
    after = rate_with_advantages(skills, places, advantages)
    for row, skill in zip(match, (skill for side in after for skill in side), strict=True):
        before = previous.get(row.profile_id)
        rated = (*skill, before.matches + 1 if before else 1)
        if rated != (row.mu, row.sigma, row.matches):
            row.mu, row.sigma, row.matches = rated
            yield row
        previous[row.profile_id] = row


def _skill(result: Result | None) -> Skill:
    return Skill(result.mu, result.sigma) if result else Skill()


def _latest(results: QuerySet[Result], people: Collection[int]) -> dict[int, Result]:
    """Each person's last result among these, by profile."""
    own = results.filter(profile=OuterRef("pk")).order_by("-at", "-match_id")
    ids = Profile.objects.filter(pk__in=people).values(result=Subquery(own.values("pk")[:1]))
    return {r.profile_id: r for r in Result.objects.filter(pk__in=ids).only("profile", *RATED)}


def _save_ratings(game_key: str, latest: Collection[Result]) -> None:
    Rating.objects.bulk_create(
        [Rating(game_key=game_key, **values_of(r, ("profile_id", *RATED))) for r in latest],
        update_conflicts=True,
        update_fields=RATED,
        unique_fields=["profile", "game_key"],
    )
