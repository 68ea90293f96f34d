"""Counting cards: what a face-down card could be, from the turns that everyone has watched."""

from typing import NamedTuple

from splinkscore.games.deck_splash.cards import DECK, Card
from splinkscore.games.deck_splash.engine.state import DIVE, KEEP
from splinkscore.games.engine import Json


class Unseen(NamedTuple):
    """What the seat's card and the Splash Pile's top card could be. Each is equally likely."""

    own: set[Card]
    splash: set[Card]


def unseen(view: Json, seat: int) -> Unseen:
    # A face-down card can be any card of its shuffle that has not been seen since. Seats whose
    # cards came from one shuffle share one set, so a card that is seen is ruled out for them all.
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
