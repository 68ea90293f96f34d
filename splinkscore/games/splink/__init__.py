"""SPLINK: everyone plays at once, racing to empty a stack onto shared piles."""

from splinkscore.games.game import Game
from splinkscore.games.splink.bots import BOTS
from splinkscore.games.splink.cards import MOST_PLAYERS, SYMBOLS
from splinkscore.games.splink.engine import SplinkEngine
from splinkscore.games.splink.matching import MATCHING
from splinkscore.games.splink.norms import norms
from splinkscore.games.splink.options import SplinkOptions
from splinkscore.games.splink.review import review
from splinkscore.games.splink.scoring import SplinkScoring

SPLINK = Game(
    key="splink",
    name="SPLINK",
    title="SPLINK MASTER",
    options=SplinkOptions,
    length_option="target",
    symbols=SYMBOLS,
    most_players=MOST_PLAYERS,
    team_sizes=(2, 1),
    table_size=2,
    default_format="single_elimination",
    scoring=SplinkScoring(),
    norms=norms,
    engine=SplinkEngine(),
    bots=BOTS,
    matching=MATCHING,
    review=review,
)
