"""How Deck Splash rounds add up to a match."""

from collections.abc import Mapping, Sequence
from math import ceil
from typing import Any

from splinkscore.errors import Problem
from splinkscore.games.deck_splash import counting, outcome, paper
from splinkscore.games.deck_splash.cards import COPIES, JOKER_PENALTY, JOKERS, VALUE
from splinkscore.games.deck_splash.options import DeckSplashOptions
from splinkscore.games.scoring import SAT_OUT, ScoreFacts, Scoring, Shape, Tally
from splinkscore.i18n import gettext as _

# Estimates: dealing and writing down a round, and one player making up their mind.
SECONDS_A_ROUND = 60
SECONDS_A_TURN = 10


class DeckSplashScoring(Scoring[DeckSplashOptions]):
    length_options = ("rounds",)
    read = staticmethod(counting.read)
    read_box = staticmethod(paper.read_box)
    write_box = staticmethod(paper.write_box)
    outcome = staticmethod(outcome.outcome)

    def round_problems(
        self, options: DeckSplashOptions, facts: Sequence[ScoreFacts]
    ) -> list[Problem]:
        faults = counting.surplus([seat.get("card", "") for seat in facts])
        return [Problem(fault, "card", seat) for seat, fault in faults.items()]

    def warnings(
        self, options: DeckSplashOptions, sides: Sequence[Sequence[ScoreFacts]]
    ) -> list[str]:
        given = sum(seat.get("jokers_given", 0) for side in sides for seat in side)
        # A Joker that is picked up cannot be given away again before the next lap.
        if given > len(JOKERS) * options.laps:
            return [_("%d Jokers given away is more than this many turns allow.") % given]
        return []

    def tally(self, options: DeckSplashOptions, facts: ScoreFacts) -> Tally:
        return counting.tally(facts) if facts else Tally(0)

    def summary(self, options: DeckSplashOptions, facts: ScoreFacts) -> str:
        if not facts:
            return SAT_OUT
        penalty = counting.tally(facts).penalty
        return f"{facts['card']} + {penalty}" if penalty else str(facts["card"])

    def minutes(self, options: DeckSplashOptions, shape: Shape) -> int:
        seconds = options.rounds * (SECONDS_A_ROUND + SECONDS_A_TURN * len(shape) * options.laps)
        return ceil(seconds / 60)

    def last_round(self, options: DeckSplashOptions) -> int | None:
        return options.rounds

    def score_range(self, options: DeckSplashOptions) -> tuple[int, int]:
        worst = max(VALUE.values()) + JOKER_PENALTY * counting.most_given(options)
        return min(VALUE.values()), worst

    def describe(self, options: DeckSplashOptions) -> list[str]:
        rounds = options.rounds
        phrases = [_("One round") if rounds == 1 else _("%d rounds") % rounds, _("Lowest wins")]
        if options.laps > 1:
            phrases.append(_("%d turns each") % options.laps)
        return phrases

    def limits(self, options: DeckSplashOptions) -> Mapping[str, Any]:
        return {
            # A list, because JavaScript would put the numbered keys of an object first.
            "cards": [{"card": f, "value": VALUE[f], "copies": COPIES[f]} for f in VALUE],
            "joker_penalty": JOKER_PENALTY,
            "most_given": counting.most_given(options),
        }
