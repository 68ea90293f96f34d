"""A game, as the rest of the product sees it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from splinkscore.errors import Impossible, Problem
from splinkscore.games.engine import BotFactory, Engine
from splinkscore.games.options import Option, Options, clean_options
from splinkscore.games.scoring import Facts, Scoring, Shape
from splinkscore.i18n import gettext as _


@dataclass(frozen=True, kw_only=True)
class Game:
    key: str
    name: str
    title: str
    """What a champion is called, unless the organiser says otherwise."""
    options: tuple[Option, ...]
    length_option: str
    """The option that makes a match longer."""
    symbols: Mapping[str, str]
    """The marks that tell seats apart, by key, in the order in which they are handed out."""
    most_players: int
    scoring: Scoring
    engine: Engine[Any]
    bots: BotFactory
    bot_levels: Mapping[int, str]
    """Each level's name, from the easiest up."""
    bot_strategies: tuple[str, ...]
    """The kinds of judgement that simulations can compare."""

    def clean_options(self, given: Options) -> dict[str, Any]:
        return clean_options(self.options, given)

    def clean_symbols(self, seats: int, given: Sequence[str] | None) -> list[str]:
        if given is None:
            return list(self.symbols)[:seats]
        if len(given) != seats:
            raise Impossible(_("Give one symbol for each of the %d players.") % seats)
        for seat, symbol in enumerate(given):
            if symbol not in self.symbols:
                message = _("Choose a symbol from: %s.") % ", ".join(self.symbols)
                raise Impossible(Problem(message, "symbol", seat))
            if symbol in given[:seat]:
                message = _("Two players cannot both be %s.") % _(self.symbols[symbol])
                raise Impossible(Problem(message, "symbol", seat))
        return list(given)

    def read_round(
        self, options: Options, names: Sequence[str], entries: Sequence[Facts]
    ) -> list[Facts]:
        """Every seat's entry in its stored form, or `Impossible` with all the faults at once."""
        if len(entries) != len(names):
            message = _("This match has %(seats)d players, but scores came for %(scores)d.")
            raise Impossible(message % {"seats": len(names), "scores": len(entries)})
        facts, problems = [], []
        for seat, (name, entry) in enumerate(zip(names, entries, strict=True)):
            try:
                facts.append(self.scoring.read(options, seat, entry))
            except Impossible as error:
                problems += [replace(p, message=f"{name}: {p.message}") for p in error.problems]
        if problems:
            raise Impossible(*problems)
        return facts

    def side_scores(self, options: Options, shape: Shape, facts: Sequence[Facts]) -> list[int]:
        return [
            sum(self.scoring.tally(options, seat).score for seat in side)
            for side in by_side(shape, facts)
        ]


def by_side(shape: Shape, seats: Sequence[Any]) -> list[list[Any]]:
    """Group one item for each seat by side."""
    rest = iter(seats)
    return [[next(rest) for _seat in range(size)] for size in shape]
