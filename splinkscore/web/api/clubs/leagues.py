"""Finding and starting a club's leagues. From there on, each is a season like any other."""

from dataclasses import replace
from typing import Any

from django.http import HttpRequest
from ninja import Router
from pydantic import Field, StrictInt

from splinkscore.bounds import Text
from splinkscore.queries.seasons.leagues import leagues_of
from splinkscore.services.seasons import leagues
from splinkscore.web import access
from splinkscore.web.api.auth import caller, checked, own_club
from splinkscore.web.api.clubs.routes import UNSEEN
from splinkscore.web.api.schemas import In
from splinkscore.web.api.seasons.routes import get_season
from splinkscore.web.api.seasons.schemas import SeasonOut, SeasonRef

router = Router(tags=["clubs"])


class LeagueIn(In):
    """What is left out is as in the last league."""

    name: Text = ""
    title: Text = ""
    best_of: StrictInt | None = Field(None, description="Null counts every night.")
    final_size: StrictInt = Field(0, description="0 for no final.")
    submission: Text | None = None


@router.get("/{id}/leagues", response=list[SeasonRef])
def list_leagues(request: HttpRequest, id: str) -> Any:
    """Newest first."""
    return leagues_of(access.club_to_watch(caller(request), checked(id)))


@router.post("/{id}/leagues", response=SeasonOut, openapi_extra=UNSEEN)
def start_league(request: HttpRequest, id: str, data: LeagueIn) -> Any:
    """Close the last one first. A night that finds no league running starts one by itself."""
    club = own_club(request, id)
    changes = data.model_dump(exclude_unset=True, exclude={"submission"})
    terms = replace(leagues.next_terms(club), **changes)
    league = leagues.start_league(club, terms, submission=data.submission)
    return get_season(request, league.public_id)
