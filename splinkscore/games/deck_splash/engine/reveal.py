"""Turning all the cards up together, and what is counted then."""

from splinkscore.games.deck_splash.cards import FACE
from splinkscore.games.deck_splash.engine.state import Events, Hand, State
from splinkscore.games.scoring import ScoreFacts


def announce(state: State, events: Events) -> None:
    events.append({"type": "reveal", "cards": [hand.card for hand in state.hands]})
    events.append({"type": "over", "reason": "reveal"})


def result(state: State) -> list[ScoreFacts] | None:
    return [facts(hand) for hand in state.hands] if state.over else None


def facts(hand: Hand) -> ScoreFacts:
    return {"card": FACE[hand.card], "jokers_given": len(hand.jokers_given)}
