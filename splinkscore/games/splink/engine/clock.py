"""Moves that no player makes: the clock's, and notice of who is at the table."""

from splinkscore.games.engine import Deadline, Events, IllegalMove, Json, presence
from splinkscore.games.splink.engine import ending, freeze, stuck, votes
from splinkscore.games.splink.engine.state import State
from splinkscore.games.splink.engine.timing import IDLE_AFTER, IDLE_SHIFTS, STUCK_PAUSE
from splinkscore.i18n import gettext as _


def deadline(state: State) -> Deadline | None:
    """The clock's next move, never earlier than the last move made.

    A stuck table is noticed here and not in `apply`, because it depends on hidden cards.
    """
    if state.freeze:
        return Deadline(max(state.freeze.until, state.now), {"type": "thaw"})
    if not idle_clock_runs(state):
        return None
    at, move = state.idle_at, {"type": when_idle(state), "reason": "idle"}
    if state.vote and state.vote.until < at:
        at, move = state.vote.until, {"type": "lapse"}
    if state.changed_at + STUCK_PAUSE <= max(at, state.now) and stuck.is_stuck(state):
        kind = "shift" if stuck.shift_could_help(state) else "end"
        at, move = state.changed_at + STUCK_PAUSE, {"type": kind, "reason": "stuck"}
    return Deadline(max(at, state.now), move)


def idle_clock_runs(state: State) -> bool:
    return not (state.over or state.freeze or state.deserted())


def when_idle(state: State) -> str:
    return "shift" if state.idle_shifts < IDLE_SHIFTS else "end"


def apply_deadline(state: State, move: Json, events: Events) -> State:
    # Checked like any move, since a player or another server process may have moved first.
    due = deadline(state)
    if due is None or due.at > state.now or due.move != move:
        raise IllegalMove("not_due", _("The clock has nothing to do yet."))
    match move["type"]:
        case "thaw":
            return freeze.expire(state, events)
        case "lapse":
            return votes.close(state, "lapsed", events)
        case "shift":
            return stuck.shift(state, move["reason"], events)
        case _:
            return ending.end(state, move["reason"], events)


def apply_presence(state: State, move: Json, events: Events) -> State:
    seats = frozenset(range(len(state.hands)))
    bots = seats.intersection(move["bots"])
    # A seat that a bot has taken over is not absent, even if its owner is.
    absent = seats.intersection(move["absent"]) - bots
    if state.deserted():
        state = state._replace(changed_at=state.now, idle_at=state.now + IDLE_AFTER)
    state = state._replace(absent=absent, bots=bots)
    events.append(presence(absent, bots))
    for seat in sorted(absent | bots):
        state = votes.withdraw(state, seat, events)
    return state
