"""A game, as the rest of the product sees it."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, cast

from splinkscore.errors import Conflict, InvalidInput, Problem
from splinkscore.games.engine import Bots, Engine
from splinkscore.games.matching import Matching
from splinkscore.games.norms import Norms
from splinkscore.games.review import Reviewer
from splinkscore.games.scoring import (
    MatchOutcome,
    ScoreFacts,
    Scoring,
    Shape,
    Tiebreak,
    TiebreakDraw,
)
from splinkscore.i18n import gettext as _
from splinkscore.options import Number, Options, RawOptions


@dataclass(frozen=True, kw_only=True)
class Game:
    key: str
    name: str
    title: str
    """What a champion is called, unless the organiser says otherwise."""
    options: type[Options]
    length_option: str
    """The key of the option that sets how long a match is."""
    symbols: Mapping[str, str]
    """The marks that tell seats apart, by key, in the order in which they are handed out."""
    has_symbols: bool = True
    """False if the marks are only seat numbers, which nobody needs to choose or to see."""
    most_players: int
    team_sizes: tuple[int, ...]
    """How many players a side can have, the usual number first."""
    table_size: int
    """How many sides usually meet in one match of a tournament."""
    default_format: str
    lowest_wins: bool = False
    takes_turns: bool = False
    """One player acts at a time, so several can share a device."""
    scoring: Scoring[Any]
    norms: Callable[[Shape], Norms]
    tiebreak: Tiebreak | None = None
    engine: Engine[Any]
    bots: Bots[Any, Any]
    matching: Matching
    review: Reviewer
    usual_bot: int = 2
    """The level that takes over a seat, unless someone chooses another."""

    @property
    def bot_levels(self) -> dict[int, str]:
        return {number: level.name for number, level in self.bots.levels.items()}

    def get_length_option(self) -> Number[int]:
        return cast("Number[int]", self.options.declared[self.length_option])

    def clean_options(self, given: RawOptions) -> Options:
        return self.options.clean(given)

    def check_shape(self, shape: Shape) -> None:
        """Raise `InvalidInput` unless these sides can play each other."""
        details = {"name": self.name, "most": self.most_players}
        if len(shape) < 2:
            fault = _("A match needs at least two sides.")
        elif self.team_sizes == (1,) and set(shape) != {1}:
            fault = _("In %(name)s everyone plays alone.")
        elif len(set(shape)) > 1 or shape[0] not in self.team_sizes:
            fault = _("Either everyone plays alone, or every team has two players.")
        elif sum(shape) > self.most_players:
            fault = _("%(name)s is for at most %(most)d players.")
        else:
            return
        raise InvalidInput(Problem(fault % details, "sides"))

    def clean_symbols(self, seats: int, given: Sequence[str] | None) -> list[str]:
        if given is None:
            return list(self.symbols)[:seats]
        if len(given) != seats:
            raise InvalidInput(_("Give one symbol for each of the %d players.") % seats)
        for seat, symbol in enumerate(given):
            if symbol not in self.symbols:
                message = _("Choose a symbol from: %s.") % ", ".join(self.symbols)
                raise InvalidInput(Problem(message, "symbol", seat))
            if symbol in given[:seat]:
                message = _("Two players cannot both be %s.") % _(self.symbols[symbol])
                raise InvalidInput(Problem(message, "symbol", seat))
        return list(given)

    def read_round(
        self,
        options: Options,
        names: Sequence[str],
        entries: Sequence[ScoreFacts],
        *,
        sitting_out: Collection[int] = (),
    ) -> list[ScoreFacts]:
        """Every seat's entry in its stored form, or `InvalidInput` with all the faults at once.

        The entries of the seats in `sitting_out` are ignored, and those seats score nothing.
        """
        if len(entries) != len(names):
            message = _("This match has %(seats)d players, but scores came for %(scores)d.")
            raise InvalidInput(message % {"seats": len(names), "scores": len(entries)})
        facts: list[ScoreFacts] = [{} for _entry in entries]
        problems = []
        for seat, entry in enumerate(entries):
            if seat not in sitting_out:
                try:
                    facts[seat] = self.scoring.read(options, seat, entry)
                except InvalidInput as error:
                    problems += error.problems
        if problems := problems + self.scoring.round_problems(options, facts):
            raise InvalidInput(*(_named(problem, names) for problem in problems))
        return facts

    def read_draw(self, outcome: MatchOutcome, cards: Sequence[object]) -> TiebreakDraw:
        """The cards that the tied sides drew at the table, in their stored form."""
        return self._tiebreak(outcome).read(outcome.tied, cards)

    def make_draw(
        self,
        outcome: MatchOutcome,
        last_round: Sequence[ScoreFacts],
        earlier: Sequence[TiebreakDraw],
        seed: str,
    ) -> TiebreakDraw:
        """Draw for the tied sides. One seed can serve all the draws of a match."""
        return self._tiebreak(outcome).draw(outcome.tied, last_round, earlier, seed)

    def _tiebreak(self, outcome: MatchOutcome) -> Tiebreak:
        if self.tiebreak is None or not outcome.tied:
            raise Conflict(_("This match is not waiting for a tiebreak draw."))
        return self.tiebreak

    def seat_scores(self, options: Options, facts: Sequence[ScoreFacts]) -> list[int]:
        return [self.scoring.tally(options, seat).score for seat in facts]

    def side_scores(self, options: Options, shape: Shape, facts: Sequence[ScoreFacts]) -> list[int]:
        return [sum(side) for side in by_side(shape, self.seat_scores(options, facts))]


def _named(problem: Problem, names: Sequence[str]) -> Problem:
    if problem.seat is None:
        return problem
    return replace(problem, message=f"{names[problem.seat]}: {problem.message}")


def shape_of(players: int, team_size: int) -> list[int]:
    """The size of each side. The last is short if the teams do not come out even."""
    return [min(team_size, players - first) for first in range(0, players, team_size)]


def by_side(shape: Shape, seats: Sequence[Any]) -> list[list[Any]]:
    """Group one item for each seat by side."""
    rest = iter(seats)
    return [[next(rest) for _seat in range(size)] for size in shape]
