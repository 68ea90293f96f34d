"""Listing the moves that are allowed. Bots use this too, on the cards they can see."""

from collections.abc import Iterable
from typing import NamedTuple

from splinkscore.games.engine import Json
from splinkscore.games.splink.cards import COLOUR, NEXT, ONES, VALUE, WILD, Card
from splinkscore.games.splink.engine import freeze, hands, piles, stash, votes
from splinkscore.games.splink.engine.state import STACK, Hand, Source, State


class CardMove(NamedTuple):
    """A card's move, without saying which pile it goes to if several would take it."""

    source: Source
    card: Card
    """For a column that moves, its first card."""
    to: Card | int
    """On a pile, the card that it counts as (a WILD can be any). In the Stash, a column number."""


def legal_moves(state: State, seat: int, now: int) -> list[Json]:
    state = freeze.expire(state._replace(now=max(now, state.now)), [])
    hand = state.hands[seat]
    if state.over or not hand.stack or (state.freeze and state.freeze.seat != seat):
        return []
    wanted = piles.wanted([pile.card for pile in state.piles], state.limit)
    tops = [(pile.id, pile.card) for pile in state.piles]
    moves = [move for card_move in card_moves(hand, wanted) for move in as_moves(card_move, tops)]
    if hand.assist:
        moves.append({"type": "flip"})
    if not state.freeze and seat in votes.voters(state):
        held = votes.choice_of(state, seat)
        moves += [
            {"type": "vote", "for": choice} for choice in (*votes.CHOICES, None) if choice != held
        ]
    return moves


def card_moves(hand: Hand, wanted: set[Card]) -> list[CardMove]:
    found = []
    for source, card in hands.available(hand):
        if card == WILD:
            found += [CardMove(source, card, meaning) for meaning in sorted(wanted - {WILD})]
        elif card in wanted:
            found.append(CardMove(source, card, card))
        if isinstance(source, str):
            for number, column in enumerate(hand.stash):
                if card in stash.accepts(column) if column else source == STACK:
                    found.append(CardMove(source, card, number))
    for run, number in stash.combinations(hand.stash):
        found.append(CardMove(run, hand.stash[run][0], number))
    return found


def as_moves(card_move: CardMove, tops: Iterable[tuple[int, Card]]) -> list[Json]:
    """A JSON move for each place that takes the card, given each pile's id and top card."""
    source, card, to = card_move
    if isinstance(to, int):
        kind = "combine" if isinstance(source, int) else "stash"
        return [{"type": kind, "from": source, "card": card, "column": to}]
    play = {"type": "play", "from": source, "card": card}
    if to in ONES:
        return [{**play, "colour": COLOUR[to]} if card == WILD else play]
    value = {"value": VALUE[to]} if card == WILD else {}
    return [{**play, "pile": pile, **value} for pile, top in tops if NEXT[top] == to]
