"""What the API takes and gives for a club's nights."""

import datetime
from typing import Annotated, Literal

from pydantic import AfterValidator, BaseModel, Field, StrictInt

from splinkscore.bounds import Text
from splinkscore.web.api.clubs.schemas import ConfirmIn, Names
from splinkscore.web.api.options import MatchOptions
from splinkscore.web.api.schemas import In


def _on_the_wall(time: datetime.time) -> datetime.time:
    if time.tzinfo:
        raise ValueError("Give it in the site's time zone, with no offset.")
    return time


ClosingTime = Annotated[datetime.time, AfterValidator(_on_the_wall)]


class NightChangesIn(ConfirmIn):
    rounds: StrictInt | None = Field(None, description="In all. Null goes on until it is ended.")
    closing_time: ClosingTime | None = Field(None, description="In the site's time zone.")


class NightIn(NightChangesIn):
    """What is left out is as it was at the club's last night."""

    people: Names
    game: Text = ""
    pairing: Literal["variety", "balanced", "ladder", "alone"] = "variety"
    large_tables: bool = False
    table_size: StrictInt | None = Field(None, description="For those who play alone.")
    options: MatchOptions = {}
    submission: Text | None = None


class NightArrivalIn(In):
    name: Text


class NightLineOut(BaseModel):
    id: str = Field(description="Also its id under `/tournaments`.")
    name: str
    date: datetime.date | None
    game: str
    status: str
    url: str
    winners: list[str]


class NightTableOut(BaseModel):
    match: str
    table: int | None
    sides: list[list[str]]
    totals: list[int | None]
    finished: bool


class NightPlaceOut(BaseModel):
    id: str = Field(description="The entrant's.")
    name: str
    rank: int
    played: int
    wins: int
    points: float
    left: bool


class NightForecastOut(BaseModel):
    round_minutes: int
    round_ends_at: datetime.datetime
    ends_at: datetime.datetime = Field(description="As planned, or after the last round that fits.")
    more_that_fit: int | None = Field(description="Rounds after this one, before closing time.")
    first_too_late: int | None = Field(description="A round that would end after closing time.")


class NightOut(NightLineOut):
    club: str
    round: int
    rounds: int | None
    closing_time: datetime.time | None
    short_of_people: bool = Field(description="It has stopped, and goes on if someone arrives.")
    tables: list[NightTableOut]
    sitting_out: list[str]
    next_tables: list[list[str]] = Field(description="Each table's sides, as things stand.")
    standings: list[NightPlaceOut]
    forecast: NightForecastOut | None = Field(description="Null unless it is in play.")
