"""What a game must say about counting rounds and ending matches."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple, Protocol, TypedDict, TypeVar

from splinkscore.errors import Problem
from splinkscore.options import Options

GameOptions = TypeVar("GameOptions", bound=Options, contravariant=True)

ScoreFacts = Mapping[str, Any]
"""What was counted for one seat in one round, as JSON. Empty if the seat sat the round out."""

Shape = Sequence[int]
"""How many seats each side has. Seats are numbered from 0, the first side's first."""

Rounds = Sequence[Sequence[int]]
"""For each round, each side's score."""

Ranks = tuple[int, ...]

SAT_OUT = "–"
"""The summary of a seat that sat a round out."""


class TiebreakDraw(TypedDict):
    """One draw of a tiebreak, as JSON: the sides that were tied, and the card that each drew."""

    sides: list[int]
    cards: list[str]


@dataclass(frozen=True)
class Tally:
    """One seat's score in one round, and the parts that make it up."""

    points: int
    deduction: int = 0
    penalty: int = 0
    """Added, in a game that the lowest total wins."""

    @property
    def score(self) -> int:
        return self.points - self.deduction + self.penalty


class MatchTerms(NamedTuple):
    """What can decide a match, apart from its options and scores."""

    draws: Sequence[TiebreakDraw] = ()
    """The recorded tiebreak draws, oldest first."""
    stopped_after: int | None = None
    """The round after which it was ended early. Level sides may have had to play on."""
    cut: int | None = None
    """How many sides advance. No place may be shared across that line."""
    gone: Collection[int] = ()
    """Sides that have withdrawn. They come last, and the match ends if fewer than two are left."""
    head_starts: Sequence[int] = ()
    """The total that each side starts on. Empty if all start on 0."""
    amended_after: int = 0
    """The round after which its sides or length last changed. It cannot have ended before that."""

    @property
    def level_stands(self) -> bool:
        """Nothing depends on who wins, so level sides need not play on."""
        return self.cut == 0


NO_TERMS = MatchTerms()


@dataclass(frozen=True)
class MatchOutcome:
    """Where a match stands after some rounds."""

    totals: tuple[int, ...]
    ranks: Ranks
    """The order as it stands, for each side. Level sides share a rank."""
    ended_after: int | None = None
    """The round that ended the match. Later rounds do not count, and a playoff adds to no total."""
    overtime: bool = False
    """The match would be over if sides were not level, and takes another round."""
    tied: tuple[int, ...] = ()
    """The sides that must draw tiebreak cards now. The match takes no more rounds."""
    playoff: tuple[int, ...] = ()
    """The sides that are tied for the last place that advances. The next round is theirs alone."""
    draws_used: tuple[int, ...] = field(default=(), compare=False)
    """The indexes of the recorded draws that count. A correction can remove a draw's tie."""

    @property
    def places(self) -> tuple[int, ...] | None:
        return None if self.ended_after is None else self.ranks

    @property
    def status(self) -> str:
        if self.tied:
            return "tiebreak"
        return "playing" if self.ended_after is None else "finished"

    def cut_short(self, rounds: int) -> "MatchOutcome":
        """Ended as it stands after these rounds, if it has any. Level sides stay level."""
        if self.ended_after is not None or not rounds:
            return self
        return MatchOutcome(self.totals, self.ranks, ended_after=rounds, draws_used=self.draws_used)


class Scoring(Protocol[GameOptions]):
    length_options: tuple[str, ...]
    """The keys of the options that say when a match ends."""

    def read(self, options: GameOptions, seat: int, entry: ScoreFacts) -> ScoreFacts:
        """One seat's entry in its stored form, or `InvalidInput`."""

    def round_problems(self, options: GameOptions, facts: Sequence[ScoreFacts]) -> list[Problem]:
        """Faults in the entries taken together, such as more Jokers than the deck has."""
        return []

    def warnings(self, options: GameOptions, sides: Sequence[Sequence[ScoreFacts]]) -> list[str]:
        """What is possible but unusual about a round, for the scorekeeper to confirm."""

    def tally(self, options: GameOptions, facts: ScoreFacts) -> Tally: ...

    def summary(self, options: GameOptions, facts: ScoreFacts) -> str:
        """One seat's facts, short enough for a cell of a score sheet."""

    def read_box(self, text: str) -> ScoreFacts:
        """An entry for `read`, from one box of a paper sheet as it was typed; or `InvalidInput`."""

    def write_box(self, options: GameOptions, facts: ScoreFacts) -> str:
        """The text that `read_box` takes for these facts."""

    def outcome(
        self, options: GameOptions, sides: int, rounds: Rounds, terms: MatchTerms = NO_TERMS
    ) -> MatchOutcome: ...

    def goal(self, options: GameOptions) -> int | None:
        """The total that sides race to, if there is one."""
        return None

    def last_round(self, options: GameOptions) -> int | None:
        """The round after which the options end a match, if there is one."""

    def score_range(self, options: GameOptions) -> tuple[int, int]:
        """The least and the most that one seat can score in a round."""

    def minutes(self, options: GameOptions, shape: Shape) -> int:
        """A rough length of a match with real cards, for planning an event."""

    def describe(self, options: GameOptions) -> list[str]:
        """The options in force, as short phrases."""

    def limits(self, options: GameOptions) -> Mapping[str, Any]:
        """What the game's score pad needs in order to check entries by itself."""


class Tiebreak(Protocol):
    """Drawing cards to separate sides that end a match level. Not a tiebreak of standings."""

    def read(self, tied: Sequence[int], cards: Sequence[object]) -> TiebreakDraw:
        """A draw made at the table in its stored form, or `InvalidInput`."""

    def draw(
        self,
        tied: Sequence[int],
        last_round: Sequence[ScoreFacts],
        earlier: Sequence[TiebreakDraw],
        seed: str,
    ) -> TiebreakDraw:
        """The next draw, from the cards that are left."""


def add_up(sides: int, rounds: Rounds, head_starts: Sequence[int] = ()) -> tuple[int, ...]:
    return tuple(map(sum, zip(head_starts or [0] * sides, *rounds, strict=True)))


def rank(totals: Sequence[int], gone: Collection[int] = (), *, lowest_wins: bool = False) -> Ranks:
    """Best first, level totals sharing a rank: 1, 2, 2, 4. Sides that are gone share the last."""
    merits = [-total if lowest_wins else total for total in totals]
    present = [merit for side, merit in enumerate(merits) if side not in gone]
    # Not first, even when nobody is left.
    last = max(len(present), 1) + 1
    return tuple(
        last if side in gone else 1 + sum(other > merit for other in present)
        for side, merit in enumerate(merits)
    )
