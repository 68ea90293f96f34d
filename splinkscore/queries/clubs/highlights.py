"""What a family talks about: leaders, streaks, the best round, partners and rivals."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import permutations
from typing import NamedTuple

from django.utils import timezone

from splinkscore.games.game import Game
from splinkscore.models import Club, Profile
from splinkscore.queries.clubs.standings import Standing, Table, standings, tables

RIVALRIES = 4


class Feat(NamedTuple):
    """The most of something, and all who share it."""

    people: Sequence[Profile]
    value: int
    match: str = ""


class Pair(NamedTuple):
    """Partners, or someone and the rival whom they beat."""

    first: Profile
    second: Profile
    wins: int
    losses: int


@dataclass(frozen=True)
class Highlights:
    matches: int
    year: int
    all_time: Sequence[Standing]
    this_year: Sequence[Standing]
    leader: Feat | None
    year_leader: Feat | None
    streak: Feat | None
    longest_streak: Feat | None
    best_round: Feat | None
    partnership: Pair | None
    rivalries: Sequence[Pair]


def highlights(club: Club, game: Game) -> Highlights:
    played = tables(club, game)
    people = {person.pk: person for person in club.people.order_by("search_key")}
    # Someone may have been merged away between the two readings.
    played = [table for table in played if all(part.person in people for part in table)]
    new_year = timezone.localtime().replace(month=1, day=1, hour=0, minute=0, second=0)
    all_time = standings([*people.values()], played)
    this_year = standings([*people.values()], [t for t in played if t[0].at >= new_year])
    together, ahead = _meetings(played)
    return Highlights(
        matches=len(played),
        year=new_year.year,
        all_time=all_time,
        this_year=this_year,
        leader=_most([line for line in all_time if line.rank == 1], lambda line: line.wins),
        year_leader=_most([line for line in this_year if line.rank == 1], lambda line: line.wins),
        streak=_most([s for s in all_time if not s.person.retired], lambda s: s.streak, least=2),
        longest_streak=_most(all_time, lambda line: line.longest_streak, least=2),
        best_round=_best_round(game, people, played),
        partnership=_best_partnership(people, together),
        rivalries=_rivalries(people, ahead),
    )


def _most(
    lines: Sequence[Standing], measure: Callable[[Standing], int], least: int = 1
) -> Feat | None:
    most = max(map(measure, lines), default=0)
    holders = [line.person for line in lines if measure(line) == most]
    return Feat(holders, most) if most >= least else None


def _best_round(game: Game, people: dict[int, Profile], played: Sequence[Table]) -> Feat | None:
    """Whoever got there first holds it."""
    rounds = [(part.best, part) for table in played for part in table if part.best is not None]
    if not rounds:
        return None
    score, part = (min if game.lowest_wins else max)(rounds, key=lambda each: each[0])
    return Feat([people[part.person]], score, part.match)


def _meetings(
    played: Sequence[Table],
) -> tuple[Counter[tuple[int, int, bool]], Counter[tuple[int, int]]]:
    """How often each two won and lost together, and how often one finished ahead of another."""
    together, ahead = Counter[tuple[int, int, bool]](), Counter[tuple[int, int]]()
    for one, other in (pair for table in played for pair in permutations(table, 2)):
        if one.side == other.side and one.person < other.person:
            together[one.person, other.person, one.won] += 1
        elif one.place < other.place:
            ahead[one.person, other.person] += 1
    return together, ahead


def _best_partnership(
    people: dict[int, Profile], together: Counter[tuple[int, int, bool]]
) -> Pair | None:
    pairs = [
        Pair(people[one], people[other], wins, together[one, other, False])
        for (one, other, won), wins in together.items()
        if won
    ]
    return max(pairs, key=_share, default=None)


def _rivalries(people: dict[int, Profile], ahead: Counter[tuple[int, int]]) -> list[Pair]:
    """The most one-sided first. Each has at least two wins, and twice as many as losses."""
    pairs = [
        Pair(people[one], people[other], wins, ahead[other, one])
        for (one, other), wins in ahead.items()
        if wins >= 2 * max(ahead[other, one], 1)
    ]
    # One line for each loser, or the youngest would fill the list.
    worst = {pair.second: pair for pair in sorted(pairs, key=_share)}
    return sorted(worst.values(), key=_share, reverse=True)[:RIVALRIES]


def _share(pair: Pair) -> float:
    """As if each had begun with two wins and two losses, so that 9 of 10 beats 1 of 1."""
    return (pair.wins + 2) / (pair.wins + pair.losses + 4)
