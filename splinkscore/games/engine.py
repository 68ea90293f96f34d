"""What a game must provide to be played digitally.

An engine is a set of pure functions over an immutable state. Times are whole milliseconds on the
round's own clock, which reads 0 at the deal, never runs backwards and stops while a room is paused.
"""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, Generic, Protocol, TypeVar, cast

from splinkscore.errors import Refusal
from splinkscore.games.scoring import ScoreFacts, Shape
from splinkscore.options import RawOptions

State = TypeVar("State")
Strategy = TypeVar("Strategy", bound=Callable[..., Any])
Pace = TypeVar("Pace")

Json = Mapping[str, Any]
"""Moves, events and views are JSON objects. A move or an event has a `type`.

Two events mean the same in every game: `over`, with a `reason`, and `shift`, when nobody can move.
"""

Events = list[Json]
"""What the current move has caused so far. Rules append to it."""


class MalformedMove(Refusal):
    """Not a move of this game at all."""

    code = "malformed"


class IllegalMove(Refusal):
    """A move of this game that the rules do not allow now."""

    def __init__(self, code: str, message: str, *, beaten_by: int | None = None) -> None:
        super().__init__(message)
        self.code = code
        self.beaten_by = beaten_by
        """The seat that got there first, if that is why the move was refused."""


@dataclass(frozen=True)
class Deadline:
    """A move that the clock makes unless something happens first."""

    at: int
    move: Json


def presence(absent: frozenset[int], bots: frozenset[int]) -> Json:
    return {"type": "presence", "absent": sorted(absent), "bots": sorted(bots)}


class Engine(Protocol[State]):
    def deal(
        self, options: RawOptions, shape: Shape, seed: str, bots: frozenset[int], number: int = 1
    ) -> State:
        """A new round. The same seed gives the same deal on every version of Python.

        `number` counts the match's rounds from 1, for a game in which the deal passes on.
        """

    def parse(self, move: object) -> Json:
        """A player's move in its stored form, or `MalformedMove`. The clock's moves are refused."""

    def apply(
        self, state: State, seat: int | None, move: Json, now: int
    ) -> tuple[State, Sequence[Json]]:
        """The next state and what everyone saw happen, or `IllegalMove`.

        `seat` is None for the clock's moves and for `presence`.
        """

    def presence(self, absent: frozenset[int], bots: frozenset[int]) -> Json:
        """The move that tells a round which seats are unattended and which are played by bots."""

    def legal_moves(self, state: State, seat: int, now: int) -> Sequence[Json]: ...

    def view(self, state: State) -> Json:
        """All that may be seen. Nobody has private knowledge, so it is the same for every seat."""

    def deadline(self, state: State) -> Deadline | None:
        """The clock's next move, such as a timeout. Any accepted move can change it."""

    def result(self, state: State) -> Sequence[ScoreFacts] | None:
        """Each seat's counted facts, once the round is over."""


@dataclass(frozen=True)
class Intent:
    """What a bot has decided. The move is sent `delay` ms later, when it may no longer be legal.

    With no move, the bot just looks again after the delay.
    """

    delay: int
    move: Json | None


class Bot(Protocol):
    """Plays one seat for one round, and may remember what it has seen.

    It is asked again once its last intent has been accepted, refused or waited out.
    """

    def think(self, view: Json, now: int) -> Intent: ...


@dataclass(frozen=True)
class Level(Generic[Pace]):
    name: str
    strategy: str
    pace: Pace


@dataclass(frozen=True)
class Bots(Generic[Strategy, Pace]):
    """A game's computer players. Strength is a continuous scale, and levels are points on it.

    Levels count from 1, the easiest.
    """

    make: Callable[[int, Strategy, Pace, Random], Bot]
    levels: Mapping[int, Level[Pace]]
    strategies: Mapping[str, Strategy]
    pace_between: Callable[[Pace, Pace, float], Pace]

    def __call__(
        self, level: float, seat: int, random: Random, strategy: str = "", speed: int | None = None
    ) -> Bot:
        """A bot of that strength. Simulations can give it another strategy or level's speed."""
        judgement = self.strategies[strategy] if strategy else self._judgement(level, random)
        weaker, stronger, share = self._around(speed or level)
        pace = self.pace_between(weaker.pace, stronger.pace, share)
        return self.make(seat, judgement, pace, random)

    def nearest_level(self, strength: float) -> int:
        return min(self.levels, key=lambda level: abs(level - strength))

    def _around(self, strength: float) -> tuple[Level[Pace], Level[Pace], float]:
        """The two nearest levels, and how far it is from one to the other: 0 to 1 between them."""
        lower = min(max(int(strength), 1), len(self.levels) - 1)
        return self.levels[lower], self.levels[lower + 1], strength - lower

    def _judgement(self, strength: float, random: Random) -> Strategy:
        """Between two levels, each decision is made as one or the other would make it."""
        weaker, stronger, share = self._around(strength)
        low, high = self.strategies[weaker.strategy], self.strategies[stronger.strategy]
        if not 0 < share < 1:
            return low if share <= 0 else high
        return cast("Strategy", lambda *seen: (high if random.random() < share else low)(*seen))


def time_between(slower: int, faster: int, share: float) -> int:
    """Each equal step in `share` shortens the time by the same ratio, past either end too."""
    return round(slower * math.pow(faster / slower, share))
