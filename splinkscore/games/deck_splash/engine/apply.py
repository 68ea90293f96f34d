"""Applying one move, a player's or the clock's."""

from splinkscore.games.deck_splash.engine import clock, reveal, turns
from splinkscore.games.deck_splash.engine.state import Events, State
from splinkscore.games.engine import IllegalMove, Json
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
        reveal.announce(state, events)
    return state, events
