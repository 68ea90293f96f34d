"""A list of someone's matches."""

import datetime
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from django.db.models import QuerySet

from splinkscore.models import Result, Tournament
from splinkscore.queries.players.public_names import Lineup


@dataclass(frozen=True, kw_only=True)
class PlayedMatch:
    at: datetime.datetime
    tournament: Tournament | None
    match: str | None
    """Its id. None if a link would give away a casual match's room, or a hidden player."""
    place: int
    level: bool
    total: int
    partner: Lineup | None
    opponents: Sequence[Lineup]
    their_totals: Sequence[int]


def newest_first(results: QuerySet[Result]) -> QuerySet[Result]:
    return results.select_related("tournament", "match").order_by("-at", "-match_id")


def played_matches(results: Iterable[Result]) -> list[PlayedMatch]:
    own = list(results)
    tables: dict[int | None, list[Result]] = defaultdict(list)
    everyone = Result.objects.filter(match__in=[result.match_id for result in own])
    for row in everyone.select_related("profile").order_by("place", "side", "pk"):
        tables[row.match_id].append(row)
    return [_played_match(result, tables[result.match_id]) for result in own]


def _played_match(own: Result, table: Sequence[Result]) -> PlayedMatch:
    sides = defaultdict(list)
    for row in table:
        if row.profile_id != own.profile_id:
            sides[row.side].append(row)
    linked = own.tournament and not any(r.profile.off_lists for s in sides.values() for r in s)
    partners = sides.pop(own.side, [])
    return PlayedMatch(
        at=own.at,
        tournament=own.tournament,
        match=own.match.public_id if own.match and linked else None,
        place=own.place,
        level=own.level,
        total=own.total,
        partner=Lineup((partners[0].profile,)) if partners else None,
        opponents=[Lineup(tuple(row.profile for row in side)) for side in sides.values()],
        their_totals=[side[0].total for side in sides.values()],
    )
