"""Whom someone has played with and against. Hidden profiles are on none of these lists."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from django.db.models import Count, F, Q, QuerySet

from splinkscore.models.profiles import Profile
from splinkscore.models.records import Result
from splinkscore.queries.lineups import Lineup

SHOWN = 6


@dataclass(frozen=True)
class Company:
    lineup: Lineup
    matches: int
    wins: int
    """Against someone, finishing ahead of them."""
    losses: int

    @property
    def level(self) -> int:
        return self.matches - self.wins - self.losses


def partners(own: QuerySet[Result]) -> list[Company]:
    """By share of wins, as if each had also won one and lost one, so that luck is not best."""
    rows = (
        own.filter(partner__hidden=False)
        .values("partner")
        .annotate(played=Count("pk"), wins=Count("pk", filter=Q(place=1)))
        .annotate(losses=F("played") - F("wins"), merit=(F("wins") + 1.0) / (F("played") + 2))
        .order_by("-merit", "-played", "partner")
    )
    return _company(list(rows[:SHOWN]), ["partner"])


def opposing(own: QuerySet[Result]) -> QuerySet[Result]:
    """The other sides' results in the same matches, each with `own_place` to compare."""
    beside = Result.objects.filter(match__results__in=own).annotate(
        own_side=F("match__results__side"), own_place=F("match__results__place")
    )
    return beside.exclude(side=F("own_side"))


def rivals(own: QuerySet[Result], *, as_teams: bool = False) -> list[Company]:
    """Those met most often."""
    others = opposing(own).filter(profile__hidden=False)
    if as_teams:
        return _scored(others.filter(partner__hidden=False, profile__lt=F("partner")), "partner")
    return _scored(others)


def head_to_head(own: QuerySet[Result], other: Profile) -> Company:
    met = _scored(opposing(own).filter(profile=other))
    return met[0] if met else Company(Lineup((other,)), 0, 0, 0)


def _scored(others: QuerySet[Result], *also: str) -> list[Company]:
    who = ["profile", *also]
    rows = others.values(*who).annotate(
        played=Count("pk"),
        wins=Count("pk", filter=Q(place__gt=F("own_place"))),
        losses=Count("pk", filter=Q(place__lt=F("own_place"))),
    )
    return _company(list(rows.order_by("-played", *who)[:SHOWN]), who)


def _company(rows: Sequence[Any], who: Sequence[str]) -> list[Company]:
    profiles = Profile.objects.in_bulk({row[column] for row in rows for column in who})
    return [
        Company(
            Lineup(tuple(profiles[row[column]] for column in who)),
            row["played"],
            row["wins"],
            row["losses"],
        )
        for row in rows
    ]
