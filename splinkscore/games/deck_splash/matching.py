"""How strongly someone played Deck Splash. Scores are mostly luck, so it goes by their choices."""

from statistics import fmean

from splinkscore.games.deck_splash.choices import turns_taken
from splinkscore.games.deck_splash.engine.state import ACTIONS
from splinkscore.games.matching import Matching, RoundSummary

AT_RANDOM, FLAWLESS = 1, 4


def performance(played: RoundSummary, seat: int) -> float | None:
    turns = turns_taken(played.view, seat)
    lost = sum(turn.loss(turn.action) for turn in turns)
    by_chance = sum(fmean(map(turn.loss, ACTIONS)) for turn in turns)
    return FLAWLESS - (FLAWLESS - AT_RANDOM) * lost / by_chance if by_chance else None


MATCHING = Matching(performance, (0.3, 0.25, 0.2, 0.15, 0.1), AT_RANDOM, FLAWLESS)
