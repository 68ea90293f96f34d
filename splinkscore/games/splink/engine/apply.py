"""Applying one move: the checks that all moves share, then its effects."""

from splinkscore.games.engine import Events, IllegalMove, Json
from splinkscore.games.splink.engine import (
    assist,
    clock,
    ending,
    freeze,
    piles,
    stash,
    stuck,
    votes,
)
from splinkscore.games.splink.engine.state import State
from splinkscore.games.splink.engine.timing import IDLE_AFTER
from splinkscore.i18n import gettext as _

CARD_MOVES = {"play": piles.play, "stash": stash.add, "combine": stash.combine}


def apply(state: State, seat: int | None, move: Json, now: int) -> tuple[State, Events]:
    if state.over:
        raise IllegalMove("over", _("The round is over."))
    events: Events = []
    state = state._replace(now=max(now, state.now))
    if seat is not None:
        state = _by_player(freeze.expire(state, events), seat, move, events)
    elif move["type"] == "presence":
        state = clock.apply_presence(state, move, events)
    else:
        state = clock.apply_deadline(state, move, events)
    # Checked after any move: a vote also passes when the last who disagrees leaves or goes out.
    if state.vote and (choice := votes.agreed(state)):
        state = votes.close(state, "agreed", events)
        state = (stuck.shift if choice == "shift" else ending.end)(state, "vote", events)
    return state, events


def _by_player(state: State, seat: int, move: Json, events: Events) -> State:
    if not 0 <= seat < len(state.hands):
        raise IllegalMove("no_seat", _("You have no seat in this round."))
    if not state.hands[seat].stack:
        raise IllegalMove("out", _("You are out, so you play no more cards this round."))
    if state.freeze and state.freeze.seat != seat:
        raise IllegalMove("frozen", _("You are frozen. Wait until the count reaches five."))
    if move["type"] == "vote":
        return votes.cast(state, seat, move["for"], events)
    if move["type"] == "flip":
        state = assist.flip(state, seat, events)
    else:
        state = CARD_MOVES[move["type"]](state, seat, move, events)
        state = state._replace(changed_at=state.now, idle_at=state.now + IDLE_AFTER, idle_shifts=0)
        # Whoever has found a card to play no longer needs what they voted for.
        state = votes.withdraw(state, seat, events)
    state = freeze.fire(state, seat, events)
    return state if state.hands[seat].stack else ending.go_out(state, seat, events)
