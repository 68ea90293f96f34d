"""One player's count at the end of a round: what it costs, and whether it is possible."""

from collections import Counter
from dataclasses import dataclass
from functools import cache
from itertools import accumulate

from splinkscore.errors import InvalidInput, Problem
from splinkscore.games.scoring import ScoreFacts
from splinkscore.games.splink.cards import FREEZE, STACK_SIZE, faces
from splinkscore.games.splink.options import SplinkOptions
from splinkscore.i18n import gettext as _

FACE_VALUE_UP_TO = 4


@dataclass(frozen=True)
class Limits:
    """The bounds that follow from a match's options."""

    copies: dict[str, int]
    costs: dict[str, int]
    deck: int
    points: int
    step: int
    """Every deduction is a multiple of this."""
    dearest: tuple[int, ...]
    """The most that 0, 1, ... 10 cards can cost."""

    def fewest_cards(self, deduction: int) -> int:
        return next(cards for cards, cost in enumerate(self.dearest) if cost >= deduction)


def limits(options: SplinkOptions) -> Limits:
    return _limits(options.special_cards, options.card_cost)


@cache
def _limits(special_cards: bool, card_cost: int | None) -> Limits:
    deck = faces(special_cards)
    costs = {face: card_cost or _printed_cost(face) for face in deck}
    worst = sorted((costs[face] for face in deck.elements()), reverse=True)[:STACK_SIZE]
    return Limits(
        copies=dict(deck),
        costs=costs,
        deck=deck.total(),
        points=deck.total() - deck[FREEZE],
        step=card_cost or 1,
        dearest=tuple(accumulate(worst, initial=0)),
    )


def _printed_cost(face: str) -> int:
    return int(face) if face.isdigit() and int(face) <= FACE_VALUE_UP_TO else 1


def deduction(options: SplinkOptions, facts: ScoreFacts) -> int:
    if "stack" in facts:
        costs = limits(options).costs
        return sum(costs[face] for face in facts["stack"])
    return int(facts["deduction"])


def read(options: SplinkOptions, seat: int, entry: ScoreFacts) -> ScoreFacts:
    """The entry as it is stored: points, with either the cards left or their deduction."""
    bounds = limits(options)
    points, called, stack = entry.get("points"), entry.get("deduction"), entry.get("stack")
    if isinstance(stack, list):
        stack = [str(card).strip().upper() for card in stack]
    fault = (
        _deduction_fault(bounds, called) if stack is None else _stack_fault(bounds, stack, called)
    )
    faults = {"points": _points_fault(bounds, points), "deduction": fault}
    if any(faults.values()):
        raise InvalidInput(*(Problem(text, field, seat) for field, text in faults.items() if text))

    left = bounds.fewest_cards(entry["deduction"]) if stack is None else len(stack)
    if entry["points"] + left > bounds.deck:
        message = _(
            "%(points)d on the piles and at least %(left)d in the Stack is more than the "
            "%(deck)d cards in a deck."
        )
        details = {"points": points, "left": left, "deck": bounds.deck}
        raise InvalidInput(Problem(message % details, "deduction", seat))
    if stack is None:
        return {"points": points, "deduction": called}
    return {"points": points, "stack": stack}


def _points_fault(bounds: Limits, points: object) -> str | None:
    if points is None:
        return _("Enter the pile count. 0 is fine.")
    if type(points) is not int or not 0 <= points <= bounds.points:
        return _("A pile count is a whole number from 0 to %d.") % bounds.points
    return None


def _deduction_fault(bounds: Limits, called: object) -> str | None:
    if called is None:
        return _("Enter the deduction, or SPLINK! for none.")
    if type(called) is not int or not 0 <= called <= bounds.dearest[-1]:
        return _("A deduction is a whole number from 0 to %d.") % bounds.dearest[-1]
    if called % bounds.step:
        message = _("Each card costs %(step)d, so a deduction is a multiple of %(step)d.")
        return message % {"step": bounds.step}
    return None


def _stack_fault(bounds: Limits, stack: object, called: object) -> str | None:
    if not isinstance(stack, list):
        return _("The Stack is a list of the cards left.")
    if len(stack) > STACK_SIZE:
        return _("A Stack has at most %d cards.") % STACK_SIZE
    for face, count in Counter[str](stack).items():
        if face not in bounds.copies:
            return _("There is no “%s” card in this match’s decks.") % face[:20]
        if count > bounds.copies[face]:
            details = {"copies": bounds.copies[face], "face": face}
            return _("A deck has only %(copies)d of the card %(face)s.") % details
    cost = sum(bounds.costs[face] for face in stack)
    if called is not None and called != cost:
        return _("The cards left cost %d, which is not the deduction given.") % cost
    return None
