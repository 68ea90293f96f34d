"""Computer players. docs/bots.md says how they decide and how strong they are."""

from dataclasses import dataclass
from random import Random

from splinkscore.games.deck_splash.bots.strategies import STRATEGIES, Strategy
from splinkscore.games.engine import Bots, Intent, Json, Level, time_between
from splinkscore.i18n import gettext_noop as _

WAIT_FOR_TURN = 500
"""How long a bot waits before it looks again to see whether it is its turn."""

JITTER = (0.6, 1.4)
"""The least and most share of its usual time that a turn takes."""


# A pace is the mean time for a turn, in milliseconds. It must stay well under the shortest timer.
LEVELS = {
    1: Level(_("Beginner"), "random", 2200),
    2: Level(_("Casual"), "timid", 1900),
    3: Level(_("Sharp"), "thumb", 1600),
    4: Level(_("Expert"), "expert", 1300),
}


@dataclass(frozen=True)
class DeckSplashBot:
    seat: int
    strategy: Strategy
    pace: int
    random: Random

    def think(self, view: Json, now: int) -> Intent:
        turn = view["turn"]
        if turn is None or turn["seat"] != self.seat:
            return Intent(WAIT_FOR_TURN, None)
        move = {"type": self.strategy(view, self.seat, self.random), "turn": turn["number"]}
        return Intent(round(self.pace * self.random.uniform(*JITTER)), move)


BOTS = Bots(DeckSplashBot, LEVELS, STRATEGIES, time_between)
