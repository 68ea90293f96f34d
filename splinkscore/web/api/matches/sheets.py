"""A tournament's match as a paper score sheet gives it."""

from django.http import HttpRequest
from django.utils.translation import gettext as _
from ninja import Router
from pydantic import Field, StrictInt

from splinkscore.bounds import Few, Json
from splinkscore.errors import InvalidInput, Problem
from splinkscore.services.matches import sheets
from splinkscore.web import access
from splinkscore.web.api.auth import caller, checked
from splinkscore.web.api.matches.routes import get_match
from splinkscore.web.api.matches.schemas import MatchOut, Submitted

router = Router(tags=["matches"])


class SheetIn(Submitted):
    rounds: Few[Few[Json]] | None = Field(None, description="Each round's `scores`.")
    ended_early: bool = Field(False, description="It ends on these rounds, won or not.")
    totals: Few[StrictInt] | None = Field(None, description="Instead of `rounds`: each side's.")


@router.put("/{id}/sheet", response=MatchOut)
def enter_sheet(request: HttpRequest, id: str, data: SheetIn) -> MatchOut:
    """Takes the place of all the rounds that the match had. It is saved whole or not at all."""
    match, author = access.match_to_score(caller(request), checked(id))
    how = data.model_dump(include={"submission", "confirm"})
    if data.rounds is not None and data.totals is None:
        sheets.enter_sheet(match, data.rounds, ended_early=data.ended_early, author=author, **how)
    elif data.totals is not None and data.rounds is None:
        sheets.enter_totals(match, data.totals, author=author, **how)
    else:
        raise InvalidInput(Problem(_("Give either rounds or totals."), "rounds"))
    return get_match(request, id)
