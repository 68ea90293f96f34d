"""Working one game's ratings out again, from the earliest match that changed."""

from collections.abc import Iterator, Sequence
from datetime import datetime
from itertools import groupby
from operator import attrgetter

from django.db import connection
from django.db.models import OuterRef, QuerySet, Subquery

from splinkscore.models.profiles import Profile
from splinkscore.models.records import Rating, Result
from splinkscore.rankings.ratings import Skill, rate

BATCH = 2000
RATED = ("mu", "sigma", "matches")
# By hand, because correcting an old match changes most rows after it, while other writers wait.
UPDATE = f"UPDATE {Result._meta.db_table} SET mu = %s, sigma = %s, matches = %s WHERE id = %s"  # noqa: S608
RatedSkill = tuple[Skill, int]
"""A skill, and how many matches it rests on."""
NEWCOMER: RatedSkill = (Skill(), 0)


def replay(game_key: str, new: Sequence[Result]) -> None:
    """Saves `new`, and deletes the results that are out of date."""
    results = Result.objects.filter(game_key=game_key)
    retired = dict(results.filter(match=None).order_by("-at").values_list("profile", "at"))
    if not new and not retired:
        return
    results.filter(match=None).delete()
    since = min([*retired.values(), *(result.at for result in new)])
    later = results.filter(at__gte=since).only("at", "match", "side", "place", "profile", *RATED)
    rows = sorted([*later, *new], key=attrgetter("at", "match_id", "side"))
    people = sorted({*retired, *(row.profile_id for row in rows)})
    standings = dict(_standings_before(results, since, people))

    changed = []
    for _match, table in groupby(rows, attrgetter("match_id")):
        sides = [list(side) for _side, side in groupby(table, attrgetter("side"))]
        before = [[standings.get(row.profile_id, NEWCOMER)[0] for row in side] for side in sides]
        for side, skills in zip(sides, rate(before, [s[0].place for s in sides]), strict=True):
            for row, skill in zip(side, skills, strict=True):
                matches = standings.get(row.profile_id, NEWCOMER)[1] + 1
                standings[row.profile_id] = skill, matches
                if row.pk and (row.mu, row.sigma, row.matches) != (*skill, matches):
                    changed.append(row)
                row.mu, row.sigma, row.matches = *skill, matches

    with connection.cursor() as cursor:
        cursor.executemany(UPDATE, [(row.mu, row.sigma, row.matches, row.pk) for row in changed])
    Result.objects.bulk_create(new, BATCH)
    Rating.objects.filter(game_key=game_key, profile__in=retired.keys() - standings).delete()
    Rating.objects.bulk_create(
        [
            Rating(profile_id=pk, game_key=game_key, mu=mu, sigma=sigma, matches=matches)
            for pk, ((mu, sigma), matches) in standings.items()
        ],
        update_conflicts=True,
        update_fields=RATED,
        unique_fields=["profile", "game_key"],
    )


def _standings_before(
    results: QuerySet[Result], since: datetime, people: Sequence[int]
) -> Iterator[tuple[int, RatedSkill]]:
    earlier = results.filter(profile=OuterRef("pk"), at__lt=since).order_by("-at", "-matches")
    latest = Profile.objects.annotate(result=Subquery(earlier.values("pk")[:1]))
    for at in range(0, len(people), BATCH):
        ids = latest.filter(pk__in=people[at : at + BATCH]).values("result")
        for row in Result.objects.filter(pk__in=ids).only("profile", *RATED):
            yield row.profile_id, (Skill(row.mu, row.sigma), row.matches)
