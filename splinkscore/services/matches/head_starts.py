"""Checking the totals that sides start from."""

from collections.abc import Sequence
from itertools import zip_longest

from django.utils.translation import gettext as _

from splinkscore.errors import InvalidInput, Problem
from splinkscore.models import Match

LARGEST_HEAD_START = 2000


def check_head_starts(
    match: Match, sides: int, head_starts: Sequence[int], kept: Sequence[int] = ()
) -> None:
    """`kept` has the present ones, which may stay even if the target has come down to them."""
    if len(head_starts) != sides:
        message = _("Give one head start for each of the %d sides. 0 is fine.") % sides
        raise InvalidInput(Problem(message, "head_starts"))
    for head_start, present in zip_longest(head_starts, kept):
        if head_start != present:
            check_head_start(match, head_start)


def check_head_start(match: Match, head_start: int) -> None:
    goal = match.game.scoring.goal(match.options)
    if abs(head_start) > LARGEST_HEAD_START:
        message = _("A head start is a whole number from −%(most)d to %(most)d.")
        raise InvalidInput(Problem(message % {"most": LARGEST_HEAD_START}, "head_start"))
    if goal is not None and head_start >= goal:
        message = _("A head start must be less than the target, which is %d.") % goal
        raise InvalidInput(Problem(message, "head_start"))
