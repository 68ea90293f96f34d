"""The draw that separates level players: the lowest card wins."""

from collections import Counter
from collections.abc import Iterator, Sequence

from splinkscore.errors import InvalidInput, Problem
from splinkscore.games.deck_splash import counting
from splinkscore.games.deck_splash.cards import COPIES, VALUE
from splinkscore.games.scoring import ScoreFacts, TiebreakDraw
from splinkscore.games.shuffling import shuffled
from splinkscore.i18n import gettext as _


def read(tied: Sequence[int], cards: Sequence[object]) -> TiebreakDraw:
    if len(cards) != len(tied):
        message = _("Give one card for each of the %d players who are tied.") % len(tied)
        raise InvalidInput(Problem(message, "cards"))
    faces = [counting.as_face(card) for card in cards]
    surplus = counting.surplus(faces)
    problems = [
        Problem(fault, "cards", side)
        for at, side in enumerate(tied)
        if (fault := counting.face_fault(faces[at]) or surplus.get(at))
    ]
    if problems:
        raise InvalidInput(*problems)
    return TiebreakDraw(sides=list(tied), cards=faces)


def draw(
    tied: Sequence[int],
    last_round: Sequence[ScoreFacts],
    earlier: Sequence[TiebreakDraw],
    seed: str,
) -> TiebreakDraw:
    remaining = COPIES - Counter(seat["card"] for seat in last_round if seat)
    left = remaining
    for made in earlier:
        left = _topped_up(left, remaining, len(made["cards"])) - Counter(made["cards"])
    left = _topped_up(left, remaining, len(tied))
    cards = shuffled(left.elements(), f"{seed}/{len(earlier)}")
    return TiebreakDraw(sides=list(tied), cards=cards[: len(tied)])


def _topped_up(left: Counter[str], remaining: Counter[str], needed: int) -> Counter[str]:
    """The drawn cards go back only when there are too few for the next draw."""
    return left if left.total() >= needed else remaining


def apply_draws(
    tied: Sequence[int], draws: Iterator[tuple[int, TiebreakDraw]]
) -> tuple[tuple[int, ...], tuple[int, ...]]:
    """Use up numbered draws until one side is left, or there are no more.

    Returns the sides that are left, and the numbers of the draws that applied to them.
    """
    used = []
    for number, draw in draws:
        drawn = dict(zip(draw["sides"], draw["cards"], strict=True))
        # After a correction, a recorded draw may lack someone who is tied now.
        if all(side in drawn for side in tied):
            used.append(number)
            lowest = min(VALUE[drawn[side]] for side in tied)
            tied = [side for side in tied if VALUE[drawn[side]] == lowest]
            if len(tied) == 1:
                break
    return tuple(tied), tuple(used)
