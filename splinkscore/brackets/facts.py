"""What has happened in a stage. With the draw, this is all that needs storing."""

from collections.abc import Mapping, Set
from dataclasses import dataclass, field

from splinkscore.brackets.mixing.wishes import Wishes
from splinkscore.brackets.states import FixtureKey


@dataclass(frozen=True)
class MatchResult:
    """A finished match: the seed, place and total of each side, all in the same order.

    A side of two seeds has an item for each.
    """

    seeds: tuple[int, ...]
    places: tuple[int, ...]
    totals: tuple[int, ...] = ()
    rounds: int = 1
    """0 if only its totals are known."""


@dataclass(frozen=True)
class StageFacts:
    results: Mapping[FixtureKey, MatchResult] = field(default_factory=dict)
    begun: Mapping[FixtureKey, tuple[int, ...]] = field(default_factory=dict)
    """The seeds of each unfinished match that has a round."""
    no_shows: Mapping[FixtureKey, Set[int]] = field(default_factory=dict)
    withdrawn: Mapping[int, Set[FixtureKey]] = field(default_factory=dict)
    """In the order they left: each seed, and the fixtures that it had finished by then."""
    rulings: Mapping[FixtureKey, tuple[int, ...]] = field(default_factory=dict)
    """Best first: either all the sides of a fixture, or only those who finished level."""
    lots: Mapping[int, int] = field(default_factory=dict)
    """What each seed got in the recorded draw. The lowest lot is best."""
    lowest_wins: bool = False
    wishes: Wishes = field(default_factory=Wishes)
    finished_early: bool = False
    """Nothing more is played, and everyone is placed on the results so far."""

    @property
    def started(self) -> set[FixtureKey]:
        """The fixtures in which something would be lost if their sides changed."""
        return {*self.results, *self.begun, *self.rulings}
