"""The score that each action leads to, on average."""

from statistics import fmean

from splinkscore.games.deck_splash.bots.unseen import unseen
from splinkscore.games.deck_splash.cards import JOKER_PENALTY, JOKERS, value
from splinkscore.games.deck_splash.engine.state import DIVE, KEEP, SWAP
from splinkscore.games.engine import Json


def expected_scores(view: Json, seat: int) -> dict[str, float]:
    """As if this were the seat's last turn, and leaving out penalties already paid."""
    own, splash = unseen(view, seat)
    costly = own.intersection(JOKERS).difference(view["seats"][seat]["jokers_given"])
    risk = JOKER_PENALTY * len(costly) / len(own)
    return {
        KEEP: fmean(map(value, own)),
        SWAP: value(view["discard"]) + risk,
        DIVE: fmean(map(value, splash)) + risk,
    }
