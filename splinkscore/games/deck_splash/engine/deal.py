"""Who deals, and laying out the cards."""

from splinkscore.games.deck_splash.cards import DECK
from splinkscore.games.deck_splash.engine.state import Hand, State
from splinkscore.games.deck_splash.options import DeckSplashOptions
from splinkscore.games.scoring import Shape
from splinkscore.games.shuffling import shuffled
from splinkscore.options import RawOptions


def deal(
    options: RawOptions, shape: Shape, seed: str, bots: frozenset[int], number: int = 1
) -> State:
    options = DeckSplashOptions.read(options)
    cards = shuffled(DECK, seed)
    upcard, *splash = cards[len(shape) :]
    return State(
        seed=seed,
        dealer=(number - 1) % len(shape),
        laps=options.laps,
        hands=tuple(Hand(card) for card in cards[: len(shape)]),
        splash=tuple(splash),
        discards=(upcard,),
        upcard=upcard,
        timer=options.turn_seconds and options.turn_seconds * 1000,
    )
