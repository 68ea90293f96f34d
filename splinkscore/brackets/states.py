"""The sides and result of one fixture. Entrants are known only by their seed in the stage."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from enum import Enum, StrEnum
from typing import Any, NamedTuple

from pydantic import TypeAdapter


class FixtureKey(NamedTuple):
    """A fixture's address. Rounds and positions count from 1."""

    section: str
    round: int
    position: int


class Gap(Enum):
    """Why a slot has no entrant: an earlier fixture is undecided, or nobody will come."""

    PENDING = "pending"
    NOBODY = "nobody"


Occupant = int | Gap


class ResultKind(StrEnum):
    """How a fixture was decided."""

    PLAYED = "played"
    BYE = "bye"
    WALKOVER = "walkover"
    NO_SHOW = "no_show"
    """None of its sides came."""
    RULING = "ruling"
    """The organiser gave the order, with no finished match."""
    UNNEEDED = "unneeded"
    """A second final, when the unbeaten side won the first. It is never shown."""
    UNPLAYED = "unplayed"
    """The tournament was finished before it began."""


class FixtureRules(NamedTuple):
    """What a format asks of one fixture."""

    cut: int = 1
    """How many sides advance; 0 where places only earn points."""
    if_earned: bool = False
    """A second final: played only if the second side of the fixture before it beat the first."""
    exit_places: tuple[int, ...] = ()
    """The place in the stage of whoever comes first, second and so on here, and plays no more."""
    absent_place: int | None = None
    """The place in the stage of an absent side, if it is not the one that `exit_places` gives."""
    also_fed_by: FixtureKey | None = None
    """In a plate, the fixture whose loser comes here too, if it was their first match."""
    side_size: int = 1
    """How many seeds in a row make up one side. Partners share their place, and any absence."""


WINNER_ADVANCES = FixtureRules()


@dataclass(frozen=True)
class FixtureState:
    occupants: tuple[Occupant, ...]
    kind: ResultKind | None = None
    order: tuple[int, ...] = ()
    """The seeds from first to last, once decided."""
    places: tuple[int, ...] = ()
    """The place of each seed in `order`. Level sides share one, and absent sides come last."""
    rules: FixtureRules = WINNER_ADVANCES
    absent: tuple[int, ...] = ()
    level: tuple[int, ...] = ()
    """Those who finished level across the cut. Nobody advances until they are put in order."""
    waits: bool = False
    """One of its entrants has an earlier fixture to finish."""
    vacated: bool = False
    """A slot is empty because of absences in earlier fixtures, and not because of a bye."""

    def as_json(self) -> dict[str, Any]:
        return {key: value for key, value in _JSON.dump_python(self, mode="json").items() if value}

    @staticmethod
    def from_json(stored: Mapping[str, Any]) -> "FixtureState":
        return _JSON.validate_python(stored)

    @property
    def seeds(self) -> tuple[int, ...]:
        return tuple(seed for seed in self.occupants if isinstance(seed, int))

    @property
    def sides(self) -> list[tuple[int, ...]]:
        return self.by_side(self.seeds)

    def by_side(self, seeds: Collection[int]) -> list[tuple[int, ...]]:
        return list(zip(*[iter(seeds)] * self.rules.side_size, strict=False))

    @property
    def playing(self) -> tuple[int, ...]:
        """The sides of its match."""
        return tuple(seed for seed in self.seeds if seed not in self.absent)

    @property
    def is_contest(self) -> bool:
        """It has two or more sides, or still may have."""
        return len(self.occupants) - self.occupants.count(Gap.NOBODY) > 1

    @property
    def needs_match(self) -> bool:
        return Gap.PENDING not in self.occupants and self.kind in (None, ResultKind.PLAYED)

    @property
    def ready(self) -> bool:
        """It can be played now."""
        return self.needs_match and not (self.kind or self.waits or self.level)

    @property
    def contested(self) -> bool:
        """Its sides count as having met."""
        return self.kind in (ResultKind.PLAYED, ResultKind.RULING)

    def fits(self, seeds: Collection[int]) -> bool:
        """Whether `seeds` are its sides, with or without those who are absent."""
        if self.rules.side_size > 1:
            own = set(map(frozenset, self.sides))
            if not own.issuperset(map(frozenset, self.by_side(seeds))):
                return False
        return set(self.playing) <= set(seeds) <= set(self.seeds)

    def keeps_match(self, seeds: Collection[int], *, begun: bool) -> bool:
        """Whether a match between `seeds` stays. With an absent side, only a begun one does."""
        if self.kind is ResultKind.UNPLAYED:
            return begun and Gap.PENDING not in self.occupants and self.fits(seeds)
        return self.needs_match and self.fits(seeds) and (begun or len(seeds) == len(self.playing))

    def place_of(self, seed: int) -> int | None:
        return self.places[self.order.index(seed)] if seed in self.order else None

    def exit_place(self, seed: int, count: int) -> int | None:
        """The seed's place among the `count` in its stage, if this is its last fixture."""
        place = self.place_of(seed)
        if not (place and self.rules.exit_places):
            return None
        forfeit = self.rules.absent_place if seed in self.absent else None
        return min(forfeit or self.rules.exit_places[place - 1], count)

    def finisher(self, place: int) -> Occupant:
        """Who goes on from this place to a later fixture."""
        if self.kind is None:
            # Nobody can come second in a bye, whoever turns out to get it.
            possible = len(self.occupants) - self.occupants.count(Gap.NOBODY)
            return Gap.PENDING if place <= possible else Gap.NOBODY
        if place > len(self.order) or self.kind is ResultKind.NO_SHOW:
            return Gap.NOBODY
        seed = self.order[place - 1]
        # An absent side can drop to the losers' bracket, but advances only from a bye.
        barred = seed in self.absent and place <= self.rules.cut and self.kind is not ResultKind.BYE
        return Gap.NOBODY if barred else seed


_JSON = TypeAdapter(FixtureState)
