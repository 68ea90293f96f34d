"""Deck Splash: keep, swap or dive for one card that nobody has seen. The lowest total wins."""

from splinkscore.games.deck_splash import tiebreak
from splinkscore.games.deck_splash.bots import BOTS
from splinkscore.games.deck_splash.engine import DeckSplashEngine
from splinkscore.games.deck_splash.matching import MATCHING
from splinkscore.games.deck_splash.norms import norms
from splinkscore.games.deck_splash.options import DeckSplashOptions
from splinkscore.games.deck_splash.review import review
from splinkscore.games.deck_splash.scoring import DeckSplashScoring
from splinkscore.games.game import Game

MOST_PLAYERS = 26

DECK_SPLASH = Game(
    key="deck_splash",
    name="Deck Splash",
    title="SPLASH CHAMPION",
    options=DeckSplashOptions,
    length_option="rounds",
    symbols={str(number): str(number) for number in range(1, MOST_PLAYERS + 1)},
    has_symbols=False,
    most_players=MOST_PLAYERS,
    team_sizes=(1,),
    table_size=6,
    default_format="heats",
    lowest_wins=True,
    takes_turns=True,
    scoring=DeckSplashScoring(),
    norms=norms,
    tiebreak=tiebreak,
    engine=DeckSplashEngine(),
    bots=BOTS,
    matching=MATCHING,
    review=review,
)
