"""The Splink Stash: adding a card, filling an empty column and combining columns."""

from functools import cache
from itertools import pairwise

from splinkscore.games.engine import Events, IllegalMove, Json
from splinkscore.games.splink.cards import SUN, VALUE, WILD, Card
from splinkscore.games.splink.engine import hands
from splinkscore.games.splink.engine.state import STACK, Column, Hand, Source, State
from splinkscore.i18n import gettext as _


def add(state: State, seat: int, move: Json, events: Events) -> State:
    hand, source, card, number = state.hands[seat], move["from"], move["card"], move["column"]
    hands.expect(hands.top(hand, source), card)
    if not hand.stash[number]:
        if source != STACK:
            raise _only_from_the_stack()
    elif card not in accepts(hand.stash[number]):
        raise _misfit()
    events.append({**move, "seat": seat})
    return state.with_hand(seat, moved(hand, source, number))


def combine(state: State, seat: int, move: Json, events: Events) -> State:
    hand = state.hands[seat]
    run, column = hand.stash[move["from"]], hand.stash[move["column"]]
    if move["card"] in run[1:]:
        raise IllegalMove("part_of_column", _("A column moves only as a whole."))
    hands.expect(run[0] if run else None, move["card"])
    if not column:
        raise _only_from_the_stack()
    if not joins(column, run):
        raise _misfit()
    events.append({**move, "seat": seat, "cards": list(run)})
    return state.with_hand(seat, moved(hand, move["from"], move["column"]))


def moved(hand: Hand, source: Source, number: int) -> Hand:
    """The hand after a card, or a whole column, has gone onto column `number`."""
    if isinstance(source, int):
        run, stash = hand.stash[source], hands.with_column(hand.stash, source, ())
    else:
        run = (hand.stack[0] if source == STACK else hand.assist[hand.turned - 1],)
        hand, stash = hands.take(hand, source), hand.stash
    stash = hands.with_column(stash, number, stash[number] + run)
    return Hand(hand.stack, stash, hand.assist, hand.turned, hand.points)


def accepts(column: Column) -> frozenset[Card]:
    """The cards that may go on a column that is not empty."""
    return _accepts(column[-2:])


def joins(column: Column, run: Column) -> bool:
    # A deck has one WILD, so the two cards on each side of the join settle it.
    return _is_legal(column[-2:] + run[:2])


def combinations(stash: tuple[Column, ...]) -> list[tuple[int, int]]:
    """Each column that can move, with the column it can move onto."""
    return [
        (source, number)
        for source, run in enumerate(stash)
        for number, column in enumerate(stash)
        if source != number and run and column and joins(column, run)
    ]


@cache
def _accepts(end: Column) -> frozenset[Card]:
    return frozenset(card for card in (*VALUE, WILD) if _is_legal((*end, card)))


@cache
def _is_legal(column: Column) -> bool:
    if WILD in column:
        at = column.index(WILD)
        return any(_descends((*column[:at], card, *column[at + 1 :])) for card in VALUE)
    return _descends(column)


def _descends(column: Column) -> bool:
    return WILD not in column and all(
        VALUE[upper] == VALUE[lower] + 1 and (upper in SUN) != (lower in SUN)
        for upper, lower in pairwise(column)
    )


def _only_from_the_stack() -> IllegalMove:
    return IllegalMove(
        "empty_column", _("Only the top card of your Stack can fill an empty column.")
    )


def _misfit() -> IllegalMove:
    message = _("In the Stash a card goes on the next number up: Sun on Moon, Moon on Sun.")
    return IllegalMove("stash_misfit", message)
