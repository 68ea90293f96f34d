"""Reading a round as it was sent: an item for each seat, or a `side_score` for each side.

In a casual match, an item's `sat_out` says whether its seat played. Without that, the match says.
"""

from collections.abc import Collection, Sequence

from django.utils.translation import gettext as _

from splinkscore.errors import InvalidInput, Problem
from splinkscore.games.game import by_side
from splinkscore.games.scoring import ScoreFacts
from splinkscore.models import Match
from splinkscore.models.rounds import SIDE_SCORE, has_side_scores


def read_entries(
    match: Match, items: Sequence[ScoreFacts], absent: Collection[int], *, from_pad: bool = False
) -> list[ScoreFacts]:
    """The items in their stored form. `absent` has the seats that are not expected to play."""
    names = [seat.player.name for seat in match.seats]
    if not match.amendable:
        if has_side_scores(items):
            raise InvalidInput(_("Only a casual match takes one score for each side."))
        return match.game.read_round(match.options, names, items, sitting_out=absent)
    seats = by_side(match.shape, range(len(names)))
    groups = seats if has_side_scores(items) else [[seat] for side in seats for seat in side]
    if from_pad:
        # An offline pad knows who played, but not who has joined or left on another device.
        items = [{**item, "sat_out": not item} for item in items]
        items += [{"sat_out": True}] * (len(groups) - len(items))
    out = [
        seat
        for group, item in zip(groups, items, strict=False)
        if _sat_out(item, usually=all(seat in absent for seat in group))
        for seat in group
    ]
    if has_side_scores(items):
        entries = _read_side_scores(match, items, out)
    else:
        entries = match.game.read_round(match.options, names, items, sitting_out=out)
    if sum(not set(side) <= set(out) for side in seats) < 2:
        raise InvalidInput(_("At least two sides must play in a round."))
    return entries


def _sat_out(item: ScoreFacts, *, usually: bool) -> bool:
    said = item.get("sat_out", usually)
    if not isinstance(said, bool):
        raise InvalidInput(Problem(_("“sat_out” is either true or false."), "sat_out"))
    return said


def _read_side_scores(
    match: Match, items: Sequence[ScoreFacts], out: Collection[int]
) -> list[ScoreFacts]:
    if len(items) != len(match.shape):
        message = _("This match has %(sides)d sides, but scores came for %(scores)d.")
        raise InvalidInput(message % {"sides": len(match.shape), "scores": len(items)})
    least, most = match.side_score_range
    entries: list[ScoreFacts] = []
    for side, item in zip(match.sides.all(), items, strict=True):
        score = item.get(SIDE_SCORE)
        if side.seats.all()[0].position in out:
            entries.append({})
        elif type(score) is int and least <= score <= most:
            entries.append({SIDE_SCORE: score})
        else:
            message = _("%(name)s: A score is a whole number from %(least)d to %(most)d.")
            details = {"name": side.name, "least": least, "most": most}
            raise InvalidInput(Problem(message % details, "side_scores"))
    return entries
