"""Each person's rating over their last matches, as small charts on one scale."""

from collections.abc import Sequence
from typing import NamedTuple

from splinkscore.models import Profile
from splinkscore.queries.clubs.standings import Standing
from splinkscore.rankings import ratings

MATCHES, PEOPLE = 20, 12


class FormLine(NamedTuple):
    person: Profile
    ratings: Sequence[int]
    """Before the first of the matches, and after each."""
    points: str
    """In a box that is 100 by 100."""
    usual: int
    """The height in that box of a newcomer's rating."""

    @property
    def change(self) -> int:
        return self.ratings[-1] - self.ratings[0]


def form_lines(standings: Sequence[Standing]) -> list[FormLine]:
    """For those who played most recently, the best rated first."""
    active = [line for line in standings if line.played and not line.person.retired]
    active = sorted(active, key=lambda line: line.played[-1].at, reverse=True)[:PEOPLE]
    series = {line.person: _ratings(line) for line in sorted(active, key=lambda s: -s.rating)}
    values = [ratings.USUAL, *(value for own in series.values() for value in own)]
    low, high = min(values) - 1, max(values) + 1

    def y(value: int) -> int:
        return round(95 - 90 * (value - low) / (high - low))

    def points(own: Sequence[int]) -> str:
        return " ".join(f"{100 * at // (len(own) - 1)},{y(value)}" for at, value in enumerate(own))

    return [FormLine(person, own, points(own), y(ratings.USUAL)) for person, own in series.items()]


def _ratings(line: Standing) -> list[int]:
    after = [ratings.display_rating(part.mu) for part in line.played[-MATCHES - 1 :]]
    return [ratings.USUAL, *after][-MATCHES - 1 :]
