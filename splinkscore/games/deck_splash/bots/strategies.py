"""The ways in which a bot chooses between Keep, Swap and Dive."""

from collections.abc import Callable
from functools import partial
from random import Random

from splinkscore.games.deck_splash.bots.expectation import expected_scores
from splinkscore.games.deck_splash.cards import value
from splinkscore.games.deck_splash.engine.state import ACTIONS, KEEP, SWAP
from splinkscore.games.engine import Json

Strategy = Callable[[Json, int, Random], str]
"""From the view and the seat whose turn it is, to an action."""


def _swap_up_to(highest: int, view: Json, seat: int, random: Random) -> str:
    """Swaps for a low discard, unless it knows that its own card is as good."""
    offer, own = value(view["discard"]), view["seats"][seat]["card"]
    return SWAP if offer <= highest and (own is None or offer < value(own)) else KEEP


def _expert(view: Json, seat: int, random: Random) -> str:
    scores = expected_scores(view, seat)
    return min(ACTIONS, key=scores.__getitem__)


STRATEGIES: dict[str, Strategy] = {
    "keep": lambda view, seat, random: KEEP,
    "random": lambda view, seat, random: random.choice(ACTIONS),
    "timid": partial(_swap_up_to, 1),
    "thumb": partial(_swap_up_to, 4),
    "expert": _expert,
}
