"""What the table sees and, at the end, counts. Pages, sockets and bots get nothing else."""

from splinkscore.games.deck_splash import counting
from splinkscore.games.deck_splash.cards import FACE
from splinkscore.games.deck_splash.engine import clock
from splinkscore.games.deck_splash.engine.state import Hand, State
from splinkscore.games.engine import Json
from splinkscore.games.scoring import ScoreFacts


def view(state: State) -> Json:
    return {
        "seats": [_seat(hand, state.over) for hand in state.hands],
        "dealer": state.dealer,
        "laps": state.laps,
        "turn": None if state.over else _turn(state),
        "discard": state.discards[-1],
        "discards": len(state.discards),
        "splash": len(state.splash),
        "upcard": state.upcard,
        "history": [turn._asdict() for turn in state.turns],
        "absent": sorted(state.absent),
        "over": {"reason": "reveal"} if state.over else None,
    }


def result(state: State) -> list[ScoreFacts] | None:
    return [_facts(hand) for hand in state.hands] if state.over else None


def _facts(hand: Hand) -> ScoreFacts:
    return {"card": FACE[hand.card], "jokers_given": len(hand.jokers_given)}


def _seat(hand: Hand, revealed: bool) -> Json:
    return {
        "card": hand.card if hand.known or revealed else None,
        "jokers_given": sorted(hand.jokers_given),
        "score": counting.tally(_facts(hand)).score if revealed else None,
    }


def _turn(state: State) -> Json:
    number, deadline = len(state.turns), clock.deadline(state)
    return {
        "number": number,
        "seat": state.to_play,
        "lap": number // len(state.hands) + 1,
        "until": deadline and deadline.at,
    }
