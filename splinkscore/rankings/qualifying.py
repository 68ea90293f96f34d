"""Ordering a season's contenders, and handing out the places in its final."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from hashlib import sha256
from typing import NamedTuple

from splinkscore.i18n import gettext_noop
from splinkscore.rankings.points import points

Players = frozenset[int]
"""A contender is one player, or one pair, whatever it called itself on the day."""

TIEBREAKS = (
    gettext_noop("more events won"),
    gettext_noop("the better best event"),
    gettext_noop("more points from all events"),
    gettext_noop("lot"),
)


class Finish(NamedTuple):
    """A contender's place in one event, which had `field` entrants."""

    event: int
    region: int | None
    place: int
    field: int

    @property
    def points(self) -> int:
        return points(self.place, self.field)


@dataclass(frozen=True)
class Contender:
    players: Players
    finishes: Sequence[Finish]
    """Best first."""
    best_of: int | None

    @cached_property
    def points(self) -> int:
        return sum(finish.points for finish in self.finishes[: self.best_of])

    @cached_property
    def region(self) -> int | None:
        """The region where it earned most points. In a tie, the one with its best finish."""
        earned = Counter[int | None]()
        for finish in self.finishes:
            earned[finish.region] += finish.points
        return earned.most_common(1)[0][0]

    @cached_property
    def sort_key(self) -> tuple[int, ...]:
        """Points, then one number for each of `TIEBREAKS` but the lot."""
        wins = sum(finish.place == 1 for finish in self.finishes)
        return self.points, wins, self.finishes[0].points, sum(f.points for f in self.finishes)


class Route(StrEnum):
    """How a contender got a place in the final, or why it has none."""

    REGION = "region"
    OPEN = "open"
    RESERVE = "reserve"
    DECLINED = "declined"
    ELSEWHERE = "elsewhere"
    """One of its players has a place with another partner."""


class Qualification(NamedTuple):
    route: Route
    number: int = 0
    """Its position, from 1, among its region's places, the open places or the reserves."""

    @property
    def qualified(self) -> bool:
        return self.route in (Route.REGION, Route.OPEN)


def rank_contenders(
    finishes: Mapping[Players, Iterable[Finish]], best_of: int | None, seed: str
) -> list[Contender]:
    """Best first. The lot depends on `seed` and the players, never on the order of entry."""

    def lot(contender: Contender) -> bytes:
        return sha256(f"{seed}/{sorted(contender.players)}".encode()).digest()

    contenders = (
        Contender(players, sorted(own, key=lambda f: (-f.points, f.event)), best_of)
        for players, own in finishes.items()
    )
    return sorted(contenders, key=lambda c: (c.sort_key, lot(c)), reverse=True)


def tiebreak(above: Contender, below: Contender) -> str:
    """The rule that separates two neighbours, if their points do not."""
    if above.points != below.points:
        return ""
    pairs = zip(TIEBREAKS, above.sort_key[1:], below.sort_key[1:], strict=False)
    return next((rule for rule, first, second in pairs if first != second), TIEBREAKS[-1])


def allocate(
    order: Sequence[Contender],
    quotas: Mapping[int | None, int],
    size: int,
    declined: Collection[Players],
) -> dict[Players, Qualification]:
    """The regions' places go first. The rest, and any that a region cannot fill, are open."""
    qualifications = {
        c.players: Qualification(Route.DECLINED) for c in order if c.players in declined
    }
    placed: set[int] = set()
    given = Counter[int | None]()
    for contender in order:
        free = contender.players not in qualifications and placed.isdisjoint(contender.players)
        if free and given[contender.region] < quotas.get(contender.region, 0):
            given[contender.region] += 1
            qualifications[contender.players] = Qualification(Route.REGION, given[contender.region])
            placed |= contender.players

    open_places, waiting = size - given.total(), 0
    for players in (c.players for c in order if c.players not in qualifications):
        if not placed.isdisjoint(players):
            qualifications[players] = Qualification(Route.ELSEWHERE)
        elif (waiting := waiting + 1) <= open_places:
            qualifications[players] = Qualification(Route.OPEN, waiting)
            placed |= players
        else:
            qualifications[players] = Qualification(Route.RESERVE, waiting - open_places)
    return qualifications
