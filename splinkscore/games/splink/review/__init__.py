"""A seat's round of SPLINK: its figures, its misses, and what to work on."""

from collections import defaultdict
from collections.abc import Sequence

from splinkscore.games.review import Figure, Frame, Miss, Review
from splinkscore.games.splink.options import SplinkOptions
from splinkscore.games.splink.review import figures, misses
from splinkscore.games.splink.review.openings import openings
from splinkscore.i18n import gettext as _


def review(
    options: SplinkOptions, frames: Sequence[Frame], seat: int, names: Sequence[str]
) -> Review:
    opened = list(openings(frames, seat))
    missed = misses.find_misses(options, frames, seat, names, opened)
    waited = round(sum(opening.waited for opening in opened if opening.from_stack) / 1000)
    flips = sum(miss.kind == misses.FLIPPED_PAST for miss in missed)
    counted = [
        figures.pace(frames, seat),
        Figure("stack_seconds", _("Your Stack’s card sat playable"), waited, _("s")),
        figures.races(frames, seat),
        Figure("flips_past", _("Flips past a playable card"), flips),
    ]
    if options.special_cards:
        counted += [figures.wild(frames, seat), figures.freeze(frames, seat)]
    return Review(counted, missed, _advice(missed))


def _advice(missed: Sequence[Miss]) -> str:
    """About the kind of miss that cost most in all."""
    if not missed:
        return _("You took every chance that you had, so only more speed will score more.")
    costs = defaultdict[str, float](float)
    for miss in missed:
        costs[miss.kind] += miss.cost
    return {
        misses.STACK_WAITED: _("Look at your Stack before every flip: only its cards get you out."),
        misses.FLIPPED_PAST: _("Hold each Assist card up to the piles before you flip again."),
        misses.WILD_UNUSED: _("Spend your WILD as soon as it makes a place for your Stack’s card."),
        misses.CARD_WAITED: _("Whenever a pile grows, look for its next card among your own."),
    }[max(costs, key=costs.__getitem__)]
