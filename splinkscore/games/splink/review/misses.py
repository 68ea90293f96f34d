"""Which openings count as missed, what each cost, and how to say so."""

from collections.abc import Iterable, Sequence

from splinkscore.games.review import Frame, Miss
from splinkscore.games.splink import counting
from splinkscore.games.splink.cards import WILD, face, name_of
from splinkscore.games.splink.options import SplinkOptions
from splinkscore.games.splink.review.openings import Fate, Opening
from splinkscore.i18n import gettext as _

TIME_TO_SEE = 1_000
"""A flip sooner than this after a pile changed was already on its way."""

TIME_TO_PLAY = 3_000
"""An opening that went sooner than this was bad luck. One that was taken gets twice as long."""

SECONDS_A_POINT = 10
"""What waiting costs: about a Casual bot's rate of scoring."""

FLIPPED_PAST, STACK_WAITED, WILD_UNUSED, CARD_WAITED = "flip", "stack", "wild", "slow"


def find_misses(
    options: SplinkOptions,
    frames: Sequence[Frame],
    seat: int,
    names: Sequence[str],
    openings: Iterable[Opening],
) -> list[Miss]:
    events = (event for frame in frames for event in frame["events"])
    scored = {e["card"] for e in events if e["type"] == "play" and e["seat"] == seat}
    stuck_on = frames[-1]["view"]["seats"][seat]["stack"]
    misses = []
    for opening in filter(_was_missed, openings):
        frame, move, length = opening.longest
        # A Stack that waits holds up every card under it too.
        cost = length / 1000 / SECONDS_A_POINT * (2 if opening.from_stack else 1)
        if opening.fate != Fate.TAKEN:
            cost += 0.5 if opening.card in scored else 1
            if opening.card == stuck_on:
                cost += counting.limits(options).costs[face(opening.card)]
        text = f"{_what(opening)} {_outcome(opening, names)}".strip()
        misses.append(Miss(_kind(opening), frame, frames[frame]["now"], move, cost, text))
    return sorted(misses, key=lambda miss: miss.frame)


def _was_missed(opening: Opening) -> bool:
    if opening.fate == Fate.FLIPPED_PAST:
        return opening.fitted_when_shown or opening.waited >= TIME_TO_SEE
    return opening.longest.length >= TIME_TO_PLAY * (2 if opening.fate == Fate.TAKEN else 1)


def _kind(opening: Opening) -> str:
    if opening.fate == Fate.FLIPPED_PAST:
        return FLIPPED_PAST
    if opening.from_stack:
        return STACK_WAITED
    saved = opening.card == WILD and isinstance(opening.longest.move["from"], int)
    return WILD_UNUSED if saved else CARD_WAITED


def _what(opening: Opening) -> str:
    sentences = {
        FLIPPED_PAST: _("You flipped past your %(card)s, which fitted in the middle."),
        STACK_WAITED: _("The %(card)s on your Stack fitted in the middle for %(seconds)d s."),
        WILD_UNUSED: _(
            "For %(seconds)d s your WILD could have made a place for your Stack’s card."
        ),
        CARD_WAITED: _("Your %(card)s fitted in the middle for %(seconds)d s."),
    }
    sentence = sentences[_kind(opening)]
    if opening.longest.move["type"] == "stash":
        sentence = _("The %(card)s on your Stack could have gone to the Stash for %(seconds)d s.")
    seconds = round(opening.longest.length / 1000)
    return sentence % {"card": name_of(opening.card), "seconds": seconds}


def _outcome(opening: Opening, names: Sequence[str]) -> str:
    if opening.beaten_by is not None:
        return _("Then %s took the place.") % names[opening.beaten_by]
    endings = {Fate.LOST: _("Then the chance was gone."), Fate.LEFT: _("Then the round ended.")}
    return endings.get(opening.fate, "")
