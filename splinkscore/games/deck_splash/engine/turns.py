"""Whose turn it is, and Keep, Swap and Dive."""

from splinkscore.games.deck_splash.cards import JOKERS
from splinkscore.games.deck_splash.engine.state import ACTIONS, KEEP, SWAP, Hand, State, Turn
from splinkscore.games.engine import Events, IllegalMove, Json
from splinkscore.games.shuffling import shuffled
from splinkscore.i18n import gettext as _


def legal_moves(state: State, seat: int, now: int) -> list[Json]:
    if state.over or seat != state.to_play:
        return []
    return [{"type": action, "turn": len(state.turns)} for action in ACTIONS]


def check(state: State, seat: int, move: Json) -> None:
    if not 0 <= seat < len(state.hands):
        raise IllegalMove("no_seat", _("You have no seat in this round."))
    # A move names its turn so that a double tap or a late resend cannot take the next one.
    if move["turn"] < len(state.turns):
        raise IllegalMove("turn_taken", _("That turn has already been taken."))
    if seat != state.to_play or move["turn"] > len(state.turns):
        raise IllegalMove("not_your_turn", _("It is not your turn yet."))


def take(state: State, action: str, events: Events) -> State:
    seat = state.to_play
    if action == KEEP:
        events.append({"type": KEEP, "seat": seat})
        turn = Turn(seat, KEEP)
    else:
        state, turn = _exchange(state, seat, action, events)
    if not state.splash:
        # A new Splash Pile is made at once, so that a Dive is always possible.
        splash = shuffled(state.discards[:-1], f"{state.seed}/reshuffle/{len(state.turns)}")
        events.append({"type": "reshuffle", "splash": len(splash)})
        state = state._replace(splash=tuple(splash), discards=state.discards[-1:])
        turn = turn._replace(reshuffled=True)
    return state._replace(turns=(*state.turns, turn), turn_began=state.now)


def _exchange(state: State, seat: int, action: str, events: Events) -> tuple[State, Turn]:
    gave, _known, charged = state.hands[seat]
    if action == SWAP:
        card = took = state.discards[-1]
        state = state._replace(discards=(*state.discards[:-1], gave))
    else:
        card, took = state.splash[0], None
        state = state._replace(splash=state.splash[1:], discards=(*state.discards, gave))
    events.append({"type": action, "seat": seat, "gave": gave, "took": took})
    if gave in JOKERS and gave not in charged:
        charged |= {gave}
        events.append({"type": "penalty", "seat": seat, "card": gave})
    hand = Hand(card, action == SWAP, charged)
    return state.with_hand(seat, hand), Turn(seat, action, gave, took)
