"""What the API takes and gives."""

import datetime
from typing import Any

from pydantic import BaseModel, ConfigDict, Field, StrictInt

from splinkscore.games import DEFAULT_GAME
from splinkscore.rosters import Entry


class In(BaseModel):
    # A misspelt field would otherwise be dropped without a word.
    model_config = ConfigDict(extra="forbid")


class TeamIn(In):
    name: str = ""
    players: list[str]


def entries(sides: list[list[str] | TeamIn]) -> list[Entry]:
    return [
        Entry(tuple(side.players), side.name) if isinstance(side, TeamIn) else Entry(tuple(side))
        for side in sides
    ]


class MatchIn(In):
    game: str = DEFAULT_GAME.key
    options: dict[str, Any] = {}
    sides: list[list[str] | TeamIn]
    symbols: list[str] | None = None
    submission: str | None = None


class Submitted(In):
    submission: str = Field(min_length=1, description="Any unique text. A resend counts once.")
    confirm: bool = False


class CorrectionIn(Submitted):
    scores: list[dict[str, Any]] = Field(description="One for each seat, side by side in order.")


class RoundIn(CorrectionIn):
    number: StrictInt


class SideOut(BaseModel):
    name: str
    players: list[str]
    symbols: list[str]
    total: int
    place: int | None


class RoundOut(BaseModel):
    number: int
    scores: list[dict[str, Any]]
    side_scores: list[int]


class MatchOut(BaseModel):
    id: str
    game: str
    options: dict[str, Any]
    status: str
    tournament: str | None
    url: str
    sides: list[SideOut]
    rounds: list[RoundOut]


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
