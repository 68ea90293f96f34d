"""When the day will end, and changing the plan after the draw."""

import datetime
from typing import Any

from django.http import HttpRequest
from django.utils.translation import gettext as _
from pydantic import BaseModel, Field

from splinkscore.errors import Conflict
from splinkscore.models import Tournament
from splinkscore.queries.tournaments.forecast import Forecast
from splinkscore.queries.tournaments.savings import savings
from splinkscore.services.author import Author
from splinkscore.services.tournaments import finishing, venue
from splinkscore.services.tournaments.match_terms import set_fixture_options
from splinkscore.storage.reading import one_moment
from splinkscore.web.api.openapi import PRIVATE_READ, errors
from splinkscore.web.api.options import OptionChanges
from splinkscore.web.api.schemas import In
from splinkscore.web.api.tournaments.response import stage_out, to_run, tournament_router
from splinkscore.web.api.tournaments.schemas import Confirmable
from splinkscore.web.organise.lookups import fixture_of

router = tournament_router("changes of plan")


class FixtureOptionsIn(Confirmable):
    options: OptionChanges = Field(description="Those that differ from its stage's.")


class CallsIn(In):
    held: bool


class SavingOut(BaseModel):
    title: str
    detail: str
    minutes: int
    stages: list[dict[str, Any]] = Field(description="As `PUT /{id}/stages` takes them.")


class ForecastOut(BaseModel):
    minutes_left: int = Field(description="Without breaks. Finishing now would save all of it.")
    ends_at: datetime.datetime
    open_ended: bool = Field(description="If so, the figures are for the round in play.")
    matches_timed: int = Field(description="How many of today's matches the pace comes from.")
    savings: list[SavingOut]


@router.get(
    "/{id}/forecast", response=ForecastOut, openapi_extra=PRIVATE_READ | errors(also=[403, 409])
)
def get_forecast(request: HttpRequest, id: str) -> dict[str, Any]:
    """When it will end at today's pace, and what would shorten it."""
    with one_moment():
        tournament, _author = to_run(request, id)
        if not tournament.started:
            raise Conflict(_("The draw has not been made yet."))
        forecast = Forecast(tournament)
        return {
            "minutes_left": forecast.minutes,
            "ends_at": forecast.ends_at,
            "open_ended": forecast.open_ended,
            "matches_timed": forecast.pace.timed,
            "savings": [
                saving._asdict() | {"stages": list(map(stage_out, saving.stages))}
                for saving in savings(forecast)
            ],
        }


@router.change("PUT", "/{id}/fixtures/{fixture}/options")
def fixture_options(
    tournament: Tournament, author: Author, fixture: int, data: FixtureOptionsIn
) -> None:
    """For one match that has not begun. With none, it is played like the others."""
    row = fixture_of(tournament, fixture)
    set_fixture_options(row, data.options, author=author, confirm=data.confirm)


@router.change("PUT", "/{id}/calls")
def hold_calls(tournament: Tournament, author: Author, data: CallsIn) -> None:
    venue.hold_calls(tournament, held=data.held, author=author)


@router.change("POST", "/{id}/finish")
def finish(tournament: Tournament, author: Author, data: Confirmable) -> None:
    """End it on the results so far. The questions name who would win."""
    finishing.finish_now(tournament, author=author, confirm=data.confirm)


@router.change("POST", "/{id}/finish/undo")
def play_on(tournament: Tournament, author: Author, data: Confirmable) -> None:
    finishing.play_on(tournament, author=author, confirm=data.confirm)
