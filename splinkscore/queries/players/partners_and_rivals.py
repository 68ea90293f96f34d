"""Whom someone has played with and against. Hidden profiles are on none of these lists."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from django.db.models import Count, F, OuterRef, Q, QuerySet, Subquery

from splinkscore.models import Profile, Result
from splinkscore.models.records import WON
from splinkscore.queries.players.public_names import Lineup

SHOWN = 6


@dataclass(frozen=True)
class SharedRecord:
    lineup: Lineup
    matches: int
    wins: int
    """With a partner, matches won. Against a rival, matches finished ahead of them."""
    losses: int

    @property
    def level(self) -> int:
        return self.matches - self.wins - self.losses


def partners(own: QuerySet[Result]) -> list[SharedRecord]:
    """Best share of wins first. A win and a loss are added, so one lucky match is not the top."""
    rows = (
        own.filter(partner__hidden=False, partner__unlisted=False)
        .values("partner")
        .annotate(played=Count("pk"), wins=Count("pk", filter=WON))
        .annotate(losses=Count("pk", filter=Q(place__gt=1)))
        .annotate(merit=(F("wins") + 1.0) / (F("played") + 2))
        .order_by("-merit", "-played", "partner")
    )
    return _shared_records(list(rows[:SHOWN]), ["partner"])


def rivals(own: QuerySet[Result], *, as_teams: bool = False) -> list[SharedRecord]:
    """The opponents met most often."""
    others = (
        Result.objects.filter(
            match__results__in=own, profile__hidden=False, profile__unlisted=False
        )
        .annotate(own_side=F("match__results__side"), own_place=F("match__results__place"))
        .exclude(side=F("own_side"))
    )
    who = ["profile", "partner"] if as_teams else ["profile"]
    if as_teams:
        others = others.filter(
            partner__hidden=False, partner__unlisted=False, profile__lt=F("partner")
        )
    rows = others.values(*who).annotate(**_tallies("own_place", "place"))
    return _shared_records(list(rows.order_by("-played", *who)[:SHOWN]), who)


def meetings(own: QuerySet[Result], other: Profile) -> QuerySet[Result]:
    """The results in which `other` was an opponent, each with `their_place`."""
    theirs = Result.objects.filter(match=OuterRef("match"), profile=other)
    place = Subquery(theirs.exclude(side=OuterRef("side")).values("place"))
    return own.annotate(their_place=place).filter(their_place__isnull=False)


def head_to_head(own: QuerySet[Result], other: Profile) -> SharedRecord:
    met = meetings(own, other).aggregate(**_tallies("place", "their_place"))
    return SharedRecord(Lineup((other,)), met["played"], met["wins"], met["losses"])


def _tallies(own: str, theirs: str) -> dict[str, Count]:
    """Counts of matches, wins and losses. `own` and `theirs` name the columns of the places."""
    return {
        "played": Count("pk"),
        "wins": Count("pk", filter=Q(**{f"{own}__lt": F(theirs)})),
        "losses": Count("pk", filter=Q(**{f"{own}__gt": F(theirs)})),
    }


def _shared_records(rows: Sequence[Any], who: Sequence[str]) -> list[SharedRecord]:
    profiles = Profile.objects.in_bulk({row[column] for row in rows for column in who})
    found = []
    for row in rows:
        lineup = Lineup(tuple(profiles[row[column]] for column in who))
        found.append(SharedRecord(lineup, row["played"], row["wins"], row["losses"]))
    return found
