"""FREEZE: it fires by itself, stops everyone else, and leaves play."""

from collections.abc import Sequence

from splinkscore.games.engine import Events
from splinkscore.games.splink.cards import FREEZE
from splinkscore.games.splink.engine import hands, votes
from splinkscore.games.splink.engine.state import Freeze, Hand, Source, State
from splinkscore.games.splink.engine.timing import FREEZE_LASTS, IDLE_AFTER


def fire_dealt(state: State) -> State:
    """Every FREEZE dealt face up leaves play at once; they take effect in seat order."""
    owners = []
    for seat, hand in enumerate(state.hands):
        if (source := _showing(hand)) is not None:
            state = state.with_hand(seat, hands.take(hand, source))
            owners.append(seat)
    return _start(state, owners, 0, [])


def fire(state: State, seat: int, events: Events) -> State:
    """Set off a FREEZE that the seat's move has uncovered.

    No other can be running: only its owner could have moved, and a deck has one.
    """
    hand = state.hands[seat]
    if (source := _showing(hand)) is None:
        return state
    state = votes.close(state.with_hand(seat, hands.take(hand, source)), "freeze", events)
    return _start(state, [seat], state.now, events, source)


def expire(state: State, events: Events) -> State:
    """End each freeze whose time is up, so that a late timer never costs anyone a move."""
    while state.freeze and state.freeze.until <= state.now:
        state = thaw(state, state.freeze, state.freeze.until, events)
    return state


def thaw(state: State, freeze: Freeze, at: int, events: Events) -> State:
    events.append({"type": "thaw", "seat": freeze.seat})
    state = state._replace(freeze=None, changed_at=at, idle_at=at + IDLE_AFTER)
    return _start(state, freeze.waiting, at, events)


def _start(
    state: State, owners: Sequence[int], at: int, events: Events, source: Source | None = None
) -> State:
    if not owners:
        return state
    freeze = Freeze(owners[0], at + FREEZE_LASTS, tuple(owners[1:]))
    events.append({"type": "freeze", "seat": freeze.seat, "until": freeze.until, "from": source})
    return state._replace(freeze=freeze)


def _showing(hand: Hand) -> Source | None:
    for source, card in hands.available(hand):
        if card == FREEZE:
            return source
    return None
