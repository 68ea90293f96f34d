"""Applying one move, a player's or the clock's."""

from splinkscore.games.deck_splash.engine import clock, turns
from splinkscore.games.deck_splash.engine.state import State
from splinkscore.games.engine import Events, IllegalMove, Json
from splinkscore.i18n import gettext as _


def apply(state: State, seat: int | None, move: Json, now: int) -> tuple[State, Events]:
    if state.over:
        raise IllegalMove("over", _("The round is over."))
    events: Events = []
    state = state._replace(now=max(now, state.now))
    if seat is not None:
        turns.check(state, seat, move)
        state = turns.take(state, move["type"], events)
    elif move["type"] == "presence":
        state = clock.apply_presence(state, move, events)
    else:
        state = clock.apply_deadline(state, move, events)
    if state.over:
        events.append({"type": "reveal", "cards": [hand.card for hand in state.hands]})
        events.append({"type": "over", "reason": "reveal"})
    return state, events
