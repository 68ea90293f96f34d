"""What the API takes and gives for tournaments."""

import datetime
from typing import Any

from pydantic import BaseModel, ConfigDict, Field, StrictInt

from splinkscore.games import DEFAULT_GAME
from splinkscore.web.api.schemas import In, TeamIn


class StageIn(BaseModel):
    """The format's own settings stand beside `format`."""

    model_config = ConfigDict(extra="allow")
    format: str
    final_options: dict[str, Any] = {}


class TournamentIn(In):
    name: str
    game: str = DEFAULT_GAME.key
    options: dict[str, Any] = {}
    entrants: list[list[str] | TeamIn] = Field([], description="In seed order.")
    stages: list[StageIn] = [StageIn(format="single_elimination")]
    team_size: StrictInt | None = Field(None, ge=1, le=2, description="Else as the first entrant.")
    date: datetime.date | None = None
    place: str = ""
    title: str = ""
    listed: bool = True
    submission: str | None = None


class FixtureOut(BaseModel):
    match: str | None
    seeds: list[int] = Field(description="Those known so far, in the order of the match's sides.")
    status: str
    result: str | None
    section: str
    round: int
    round_name: str
    position: int
    number: int | None
    table: int | None


class StandingOut(BaseModel):
    seed: int
    place: int | None
    name: str
    players: list[str]


class TournamentOut(BaseModel):
    id: str
    name: str
    game: str
    options: dict[str, Any]
    status: str
    date: datetime.date | None
    place: str
    title: str
    listed: bool
    url: str
    stages: list[dict[str, Any]]
    fixtures: list[FixtureOut]
    standings: list[StandingOut]
