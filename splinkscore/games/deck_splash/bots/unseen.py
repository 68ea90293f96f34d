"""Counting cards: what a face-down card could be, from the turns that everyone has watched."""

from typing import NamedTuple

from splinkscore.games.deck_splash.cards import DECK, Card
from splinkscore.games.deck_splash.engine.state import DIVE, KEEP
from splinkscore.games.engine import Json


class Unseen(NamedTuple):
    """Nobody looks at a face-down card, so no choice hints at one: all these are equally likely."""

    own: set[Card]
    splash: set[Card]


def unseen(view: Json, seat: int) -> Unseen:
    # A face-down card is one of those in its shuffle that have not shown since. Seats share the
    # set of the shuffle that their card came from, so a card that shows is ruled out for them all.
    splash = set(DECK) - {view["upcard"]}
    held = [splash] * len(view["seats"])
    discards = [view["upcard"]]
    for turn in view["history"]:
        if turn["action"] == KEEP:
            continue
        held[turn["seat"]].remove(turn["gave"])
        held[turn["seat"]] = splash if turn["action"] == DIVE else {discards.pop()}
        if turn["reshuffled"]:
            splash, discards = set(discards), []
        discards.append(turn["gave"])
    return Unseen(held[seat], splash)
