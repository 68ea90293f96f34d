"""Going out, the end of the round, and what is counted then."""

from splinkscore.games.engine import Events
from splinkscore.games.scoring import ScoreFacts
from splinkscore.games.splink.cards import face
from splinkscore.games.splink.engine import freeze
from splinkscore.games.splink.engine.state import Ending, State


def go_out(state: State, seat: int, events: Events) -> State:
    events.append({"type": "splink", "seat": seat})
    side = state.sides[seat]
    if not any(hand.stack for s, hand in enumerate(state.hands) if state.sides[s] == side):
        return end(state, "out", events, side)
    if state.freeze:
        # Only the owner of a freeze can have moved during it.
        return freeze.thaw(state, state.freeze, state.now, events)
    return state


def end(state: State, reason: str, events: Events, side: int | None = None) -> State:
    if state.freeze:
        events.append({"type": "thaw", "seat": state.freeze.seat})
    events.append({"type": "over", "reason": reason, "side": side})
    return state._replace(over=Ending(reason, side), freeze=None, vote=None)


def result(state: State) -> list[ScoreFacts] | None:
    if state.over is None:
        return None
    return [
        {"points": hand.points, "stack": [face(card) for card in hand.stack]}
        for hand in state.hands
    ]
