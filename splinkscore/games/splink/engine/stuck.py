"""Noticing that nobody can move, and the remedy, a shift: each Assist Deck's top card goes last."""

from collections.abc import Callable, Collection

from splinkscore.games.engine import Events
from splinkscore.games.splink.cards import Card
from splinkscore.games.splink.engine import assist, piles, stash, votes
from splinkscore.games.splink.engine.state import Hand, State
from splinkscore.games.splink.engine.timing import IDLE_AFTER, IDLE_SHIFTS


def is_stuck(state: State) -> bool:
    """Nobody who is in and present has a card to move, however much they flip."""
    return not _anyone_can_move(state, assist.reachable)


def shift_could_help(state: State) -> bool:
    # Enough shifts bring any card of an Assist Deck to a place that a flip shows.
    return _anyone_can_move(state, lambda hand: hand.assist)


def shift(state: State, reason: str, events: Events) -> State:
    state = votes.close(state, "shift", events)
    events.append({"type": "shift", "reason": reason})
    # After the last idle shift only a card restarts the timer, or votes could go on for ever.
    last_wait = state.idle_shifts >= IDLE_SHIFTS
    return state._replace(
        hands=tuple(assist.shifted(hand) if hand.stack else hand for hand in state.hands),
        shifts=state.shifts + 1,
        idle_shifts=state.idle_shifts + (reason != "stuck"),
        idle_at=state.idle_at if last_wait else state.now + IDLE_AFTER,
        changed_at=state.now,
    )


def has_place(hand: Hand, wanted: set[Card], cards: Collection[Card]) -> bool:
    """Whether any of the cards would fit in the middle or on a card in the Stash."""
    if not wanted.isdisjoint(cards):
        return True
    return any(column and not stash.accepts(column).isdisjoint(cards) for column in hand.stash)


def _anyone_can_move(state: State, from_assist: Callable[[Hand], tuple[Card, ...]]) -> bool:
    wanted = piles.wanted([pile.card for pile in state.piles], state.limit)
    playing = [state.hands[seat] for seat in state.playing()]
    # This runs after every move, so the likeliest way out is tried for everyone first.
    for hand in playing:
        if has_place(hand, wanted, (hand.stack[0], *from_assist(hand))):
            return True
    return any(
        any(not column or column[-1] in wanted for column in hand.stash)
        or stash.combinations(hand.stash)
        for hand in playing
    )
