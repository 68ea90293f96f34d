"""A club's table in one game. All of its page is worked out from one reading of the results."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from itertools import groupby
from typing import NamedTuple

from splinkscore.games.game import Game
from splinkscore.models import Club, Profile, Result
from splinkscore.rankings import ratings


class Played(NamedTuple):
    """One person's part in one match."""

    person: int
    match: str
    at: datetime
    side: int
    place: int
    best: int | None
    mu: float
    won: bool


Table = Sequence[Played]
"""Everyone's part in one match."""


@dataclass(frozen=True)
class Standing:
    person: Profile
    played: Sequence[Played]
    """Oldest first."""
    rank: int = 0

    @property
    def matches(self) -> int:
        return len(self.played)

    @cached_property
    def wins(self) -> int:
        return sum(each.won for each in self.played)

    @property
    def win_percent(self) -> int:
        return round(100 * self.wins / self.matches) if self.played else 0

    @property
    def rating(self) -> int:
        return ratings.display_rating(self.played[-1].mu) if self.played else ratings.USUAL

    @cached_property
    def _runs(self) -> list[int]:
        """The lengths of their runs of wins, with a 0 for each run of losses."""
        return [sum(run) for _won, run in groupby(each.won for each in self.played)] or [0]

    @property
    def streak(self) -> int:
        return self._runs[-1]

    @property
    def longest_streak(self) -> int:
        return max(self._runs)


def tables(club: Club, game: Game) -> list[Table]:
    """Its finished matches, oldest first. Call `wait_for_records()` before."""
    results = Result.objects.filter(profile__club=club, game_key=game.key, matches__gt=0)
    rows = results.exclude(match=None).order_by("at", "match", "side")
    fields = ("profile", "match__public_id", "at", "side", "place", "best", "mu")
    found: list[Table] = []
    for _match, group in groupby(rows.values_list(*fields), lambda row: row[1]):
        parts = list(group)
        # The best placed of the club's people beat the others, even if a bot came first.
        first, last = (end(row[4] for row in parts) for end in (min, max))
        found.append([Played._make((*row, row[4] == first != last)) for row in parts])
    return found


def standings(people: Sequence[Profile], played: Sequence[Table]) -> list[Standing]:
    """Most wins first, then fewest matches. Those who have not played come last, with no rank."""
    own = defaultdict(list)
    for part in (part for table in played for part in table):
        own[part.person].append(part)

    def order(person: Profile) -> tuple[bool, int, int]:
        parts = own[person.pk]
        return not parts, -sum(part.won for part in parts), len(parts)

    lines: list[Standing] = []
    for (absent, _wins, _matches), level in groupby(sorted(people, key=order), order):
        rank = 0 if absent else len(lines) + 1
        lines += [Standing(person, own[person.pk], rank) for person in level]
    return lines
