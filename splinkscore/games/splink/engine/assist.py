"""The Assist Deck: flipping it, shifting it, and what flipping can reach."""

from splinkscore.games.engine import Events, IllegalMove
from splinkscore.games.splink.cards import FREEZE, Card
from splinkscore.games.splink.engine import hands
from splinkscore.games.splink.engine.state import ASSIST, Hand, State
from splinkscore.i18n import gettext as _

FLIP = 3


def flip(state: State, seat: int, events: Events) -> State:
    if not state.hands[seat].assist:
        raise IllegalMove("no_assist", _("Your Assist Deck is empty."))
    hand = flipped(state.hands[seat])
    events.append({"type": "flip", "seat": seat, "card": hand.assist[hand.turned - 1]})
    return state.with_hand(seat, hand)


def flipped(hand: Hand) -> Hand:
    stack, stash, assist, turned, points = hand
    return Hand(stack, stash, assist, min(turned % len(assist) + FLIP, len(assist)), points)


def shifted(hand: Hand) -> Hand:
    return hand._replace(assist=hand.assist[1:] + hand.assist[:1], turned=0)


def reachable(hand: Hand) -> tuple[Card, ...]:
    """Every card that is on top now or would be after some flips, some of them twice.

    After a card is played, the rest of this pass shows other cards than later passes will.
    """
    assist, turned = hand.assist, hand.turned
    this_pass = assist[turned - 1 :: FLIP] if turned else ()
    cards = this_pass + assist[FLIP - 1 :: FLIP] + assist[-1:]
    if FREEZE not in cards:
        return cards
    # A FREEZE leaves the deck as soon as it shows, which regroups the cards after it.
    before = []
    while (card := hands.top(hand, ASSIST)) != FREEZE:
        if card:
            before.append(card)
        hand = flipped(hand)
    return (*before, *reachable(hands.take(hand, ASSIST)))
