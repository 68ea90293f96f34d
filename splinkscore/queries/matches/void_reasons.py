"""Why a match is void, or is no longer there."""

from typing import NamedTuple

from django.urls import reverse
from django.utils.translation import gettext as _

from splinkscore.brackets.states import ResultKind
from splinkscore.models import Match, RemovedMatch
from splinkscore.queries.tournaments.stage_data import load_stage_data


class Removed(NamedTuple):
    detail: str
    url: str
    """Where its tablet finds the next match."""


def why_removed(public_id: str) -> Removed | None:
    row = RemovedMatch.objects.select_related("tournament").filter(public_id=public_id).first()
    if row is None:
        return None
    event = row.tournament.public_id
    url = (
        reverse("table", args=[event, row.table]) if row.table else reverse("tables", args=[event])
    )
    return Removed(row.get_reason_display(), url)


def why_void(match: Match) -> str:
    """Load the match `with_sides()`."""
    if match.fixture is None:
        return _("It was ended before its first round was finished.")
    stored = load_stage_data(match.fixture.stage)
    state = stored.draw.states(stored.facts).get(match.fixture.key)
    sides = match.sides.all()
    names = {stored.seed_of(pk) or 0: side.name for side in sides for pk in side.entrant_ids}
    if not (state and state.fits(names)):
        return _("An earlier result or a change to the draw has changed who plays here.")
    if state.kind is ResultKind.UNPLAYED:
        return _("The organiser finished the tournament before this match was played.")
    if state.kind is ResultKind.RULING:
        return _("The organiser ruled that %s wins.") % names[state.order[0]]
    absent = ", ".join(dict.fromkeys(names[seed] for seed in state.absent if seed in names))
    if not absent:
        return _("It has been set up again, as a new match.")
    said = _("%s conceded, withdrew or did not come.") % absent
    if state.kind is ResultKind.WALKOVER:
        winners = dict.fromkeys(names[seed] for seed in state.playing)
        said += " " + _("The walkover goes to %s.") % ", ".join(winners)
    return said
