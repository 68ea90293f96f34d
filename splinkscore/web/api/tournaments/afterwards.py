"""Sharing a tournament's result, and running it again."""

import datetime
from typing import Annotated

from django.http import HttpRequest
from django.utils.translation import gettext as _
from pydantic import Field

from splinkscore.bounds import Text, at_most
from splinkscore.errors import InvalidInput, Problem
from splinkscore.queries.group_chat import Summary, result_summary
from splinkscore.rosters import MOST_ENTRANTS
from splinkscore.services.players.records.worker import wait_for_records
from splinkscore.services.tournaments.again import regulars_of, run_again
from splinkscore.web import access
from splinkscore.web.api.auth import caller, checked
from splinkscore.web.api.schemas import In
from splinkscore.web.api.seasons.schemas import SummaryOut
from splinkscore.web.api.tournaments.response import answer, to_run, tournament_router
from splinkscore.web.api.tournaments.schemas import TournamentOut

router = tournament_router("event")


class AgainIn(In):
    name: Text | None = Field(None, description="Null keeps the name.")
    date: datetime.date | None = None
    entrants: Annotated[list[Text], at_most(MOST_ENTRANTS)] = Field(
        [], description="The ids, in this tournament, of those who play again."
    )
    submission: Text | None = None


@router.get("/{id}/summary", response=SummaryOut)
def summary(request: HttpRequest, id: str) -> Summary:
    """The result so far, for a group chat."""
    return result_summary(access.tournament_to_watch(caller(request), checked(id)))


@router.post("/{id}/again", response=TournamentOut)
def again(request: HttpRequest, id: str, data: AgainIn) -> TournamentOut:
    """Answers with a new tournament that has this one's set-up, and is not drawn."""
    old, author = to_run(request, id)
    wait_for_records()
    regulars = {each.public_id: each for each in regulars_of(old)}
    if not regulars.keys() >= set(data.entrants):
        message = _("Name only this tournament’s entrants, and no bot or anonymised player.")
        raise InvalidInput(Problem(message, "entrants"))
    name, coming = (
        old.name if data.name is None else data.name,
        map(regulars.__getitem__, data.entrants),
    )
    new = run_again(old, name, data.date, set(coming), author=author, submission=data.submission)
    return answer(request, new.public_id)
