"""Counting cards: what a face-down card could be, and so what each action scores on average."""

from statistics import fmean

from splinkscore.games.deck_splash.cards import DECK, JOKER_PENALTY, JOKERS, Card, value
from splinkscore.games.deck_splash.engine.state import DIVE, KEEP, SWAP
from splinkscore.games.engine import Json


def unseen(view: Json, seat: int) -> tuple[set[Card], set[Card]]:
    """What the seat's card and the Splash Pile's top card could be. Each is equally likely."""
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
    return held[seat], splash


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
