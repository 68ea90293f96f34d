"""Computer players. docs/bots.md says how they decide and how strong they are."""

from splinkscore.games.engine import Bots, Level
from splinkscore.games.splink.bots.bot import Pace, SplinkBot
from splinkscore.games.splink.bots.strategies import STRATEGIES
from splinkscore.i18n import gettext_noop as _

LEVELS = {
    1: Level(_("Beginner"), "careless", Pace(card=7000, flip=4000)),
    2: Level(_("Casual"), "greedy", Pace(card=3600, flip=2200)),
    3: Level(_("Sharp"), "planner", Pace(card=1800, flip=1100)),
    4: Level(_("Expert"), "expert", Pace(card=850, flip=500)),
}
BOTS = Bots(SplinkBot, LEVELS, STRATEGIES, Pace.towards)
