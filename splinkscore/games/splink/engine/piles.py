"""The Points Piles: starting one, adding to one, the pile limit and races."""

from collections.abc import Sequence
from itertools import count

from splinkscore.games.engine import Events, IllegalMove, Json
from splinkscore.games.splink.cards import NEXT, ONES, VALUE, WILD, Card, card_of
from splinkscore.games.splink.engine import hands
from splinkscore.games.splink.engine.state import Pile, State
from splinkscore.games.splink.engine.timing import RACE_WINDOW
from splinkscore.games.splink.options import SplinkOptions
from splinkscore.i18n import gettext as _

BOARD_PLACES = 10
BIG_BOARD_PLACES = 12
BIG_BOARD_FROM = 6


def limit(options: SplinkOptions, players: int) -> int | None:
    if options.pile_limit:
        return options.pile_limit
    if options.board:
        return BIG_BOARD_PLACES if players >= BIG_BOARD_FROM else BOARD_PLACES
    return None


def has_room(open_piles: int, most: int | None) -> bool:
    return most is None or open_piles < most


def wanted(tops: Sequence[Card], most: int | None) -> set[Card]:
    """The cards that can go to the middle, given the top card of each open pile."""
    cards = {NEXT[card] for card in tops}
    if has_room(len(tops), most):
        cards.update(ONES)
    # A WILD always fits: it starts a pile or, if there is no room for one, goes on an open one.
    cards.add(WILD)
    return cards


def play(state: State, seat: int, move: Json, events: Events) -> State:
    hand, source, card = state.hands[seat], move["from"], move["card"]
    hands.expect(hands.top(hand, source), card)
    started = state.started
    if "pile" not in move and (card == WILD or card in ONES):
        one = card_of(move["colour"], 1) if card == WILD else card
        pile = Pile(started, _free_place(state, seat), one, card == WILD, seat, state.now)
        started += 1
    else:
        under = _target(state, seat, move)
        pile = Pile(under.id, under.place, NEXT[under.card], card == WILD, seat, state.now)

    where = {"seat": seat, "pile": pile.id, "place": pile.place}
    events.append({"type": "play", "from": source, "card": card, "as": pile.card, **where})
    piles = [other for other in state.piles if other.id != pile.id]
    if pile.card in NEXT:
        # Sorted by place, so that a play that names no pile takes the first one on screen.
        piles.insert(sum(other.place < pile.place for other in piles), pile)
    else:
        events.append({"type": "pile_finished", **where})
    state = state._replace(piles=tuple(piles), started=started, recent=(*_recent(state), pile))
    return state.with_hand(seat, hands.take(hand, source, points=1))


def _free_place(state: State, seat: int) -> int:
    if not has_room(len(state.piles), state.limit):
        starters = [pile.seat for pile in _recent(state) if pile.card in ONES]
        winner = starters[-1] if starters and starters[-1] != seat else None
        message = _("The limit is %d open piles. A 1 must wait until one reaches 10.")
        raise IllegalMove("pile_limit", message % len(state.piles), beaten_by=winner)
    taken = {pile.place for pile in state.piles}
    return next(place for place in count() if place not in taken)


def _target(state: State, seat: int, move: Json) -> Pile:
    def meant(pile: Pile, card: Card) -> bool:
        """Whether the move is an attempt to be this card on this pile."""
        if move.get("pile", pile.id) != pile.id:
            return False
        return bool(VALUE[card] == move["value"] if move["card"] == WILD else card == move["card"])

    for pile in state.piles:
        if meant(pile, NEXT[pile.card]):
            return pile
    for pile in reversed(_recent(state)):
        if pile.seat != seat and pile.card not in ONES and meant(pile, pile.card):
            raise IllegalMove("beaten", _("Another card got there first."), beaten_by=pile.seat)
    if "pile" not in move:
        raise IllegalMove("no_pile", _("No pile is ready for that card."))
    if all(pile.id != move["pile"] for pile in state.piles):
        raise IllegalMove("pile_gone", _("That pile is not on the table."))
    raise IllegalMove("pile_misfit", _("A pile takes only the next number in its own colour."))


def _recent(state: State) -> list[Pile]:
    since = state.now - RACE_WINDOW
    return [pile for pile in state.recent if pile.at >= since]
