"""What the API takes and gives for clubs."""

from datetime import datetime
from typing import Annotated, Literal

from pydantic import BaseModel, Field, StrictInt

from splinkscore.bounds import Few, Text, at_most
from splinkscore.games import DEFAULT_GAME
from splinkscore.services.clubs.names import MOST_PEOPLE
from splinkscore.web.api.options import MatchOptions
from splinkscore.web.api.schemas import In, Out, Players, Ref

Names = Annotated[list[Text], at_most(MOST_PEOPLE)]


class ClubNameIn(In):
    name: Text


class ClubIn(ClubNameIn):
    people: Names = []
    submission: Text | None = None


class ClubPeopleIn(In):
    people: Names


class ClubPersonIn(In):
    name: Text = ""
    level: Literal[1, 2, 3] | None = Field(None, description="New, regular or strong.")
    retired: bool = False


class ConfirmIn(In):
    confirm: bool = False


class ClubMergeIn(ConfirmIn):
    other: Text = Field(description="The person whose matches move to this one.")


class TakeInIn(In):
    matches: Few[Text] = Field(description="The ids of casual matches of yours.")


class FairMatchIn(In):
    game: Text = DEFAULT_GAME.key
    options: MatchOptions = {}
    players: Few[Text] | None = Field(None, description="To be split into fair teams.")
    team_size: Annotated[StrictInt, Field(ge=1, le=8)] | None = None
    sides: Few[Players] | None = Field(None, description="Instead of `players`: kept as given.")


class FairMatchOut(BaseModel):
    sides: list[list[str]]
    head_starts: list[int]
    why: str


class ClubPersonOut(BaseModel):
    id: str
    name: str
    level: int | None
    retired: bool
    matches: int
    wins: int
    matches_this_year: int
    wins_this_year: int
    streak: int = Field(description="Wins in a row, up to now.")
    longest_streak: int
    rating: int = Field(description="Within this club.")
    form: list[int] = Field(description="Their rating after each of their last matches.")


class FeatOut(Out):
    people: list[Ref]
    value: int
    match: str


class ClubPairOut(Out):
    first: Ref
    second: Ref
    wins: int
    losses: int


class ClubLinksOut(BaseModel):
    keeper: str
    watch: str


class ClubOut(BaseModel):
    id: str
    name: str
    url: str
    game: str
    links: ClubLinksOut | None = Field(description="Secret paths. Only its owners get them.")
    matches: int
    people: list[ClubPersonOut] = Field(description="The leader first.")
    best_round: FeatOut | None
    best_partnership: ClubPairOut | None
    rivalries: list[ClubPairOut] = Field(description="`first` usually finishes ahead of `second`.")


class ClubMatchOut(Out):
    id: str = Field(validation_alias="public_id")
    game: str = Field(validation_alias="game_key")
    status: str
    created_at: datetime
