"""Moves that no player makes: the turn timer's, and notice of who is at the table."""

from splinkscore.games.deck_splash.engine import turns
from splinkscore.games.deck_splash.engine.state import KEEP, State
from splinkscore.games.engine import Deadline, Events, IllegalMove, Json, presence
from splinkscore.i18n import gettext as _


def deadline(state: State) -> Deadline | None:
    if state.timer is None or state.over or state.deserted:
        return None
    at = max(state.turn_began + state.timer, state.now)
    return Deadline(at, {"type": "timeout", "turn": len(state.turns)})


def apply_deadline(state: State, move: Json, events: Events) -> State:
    # Checked like any move, since the player or another server process may have moved first.
    due = deadline(state)
    if due is None or due.at > state.now or due.move != move:
        raise IllegalMove("not_due", _("The clock has nothing to do yet."))
    events.append({"type": "timeout", "seat": state.to_play})
    return turns.take(state, KEEP, events)


def apply_presence(state: State, move: Json, events: Events) -> State:
    seats = frozenset(range(len(state.hands)))
    bots = seats.intersection(move["bots"])
    # A seat that a bot has taken over is not absent, even if its owner is.
    absent = seats.intersection(move["absent"]) - bots
    if state.deserted:
        state = state._replace(turn_began=state.now)
    events.append(presence(absent, bots))
    return state._replace(absent=absent)
