"""What the API takes and gives for players and ratings."""

import datetime

from pydantic import Field

from splinkscore.bounds import Text
from splinkscore.web.api.schemas import In, Out
from splinkscore.web.api.seasons.schemas import LineupOut, TitleOut, TournamentRef


class ProfileIn(In):
    name: Text | None = None
    hidden: bool | None = None


class MergeIn(In):
    other: Text = Field(description="The profile that is merged into this one.")


class ProfileRef(Out):
    id: str = Field(validation_alias="public_id")
    name: str


class KnownOut(ProfileRef):
    hidden: bool
    anonymised: bool
    events: int
    last_event: str


class OfferOut(Out):
    id: str | None = Field(description="Null for one of a club's people, who is only a name here.")
    name: str
    detail: str = Field(description="Tells namesakes apart.")
    here: bool = Field(description="They are in that tournament already.")


class RatingOut(Out):
    player: ProfileRef = Field(validation_alias="profile")
    rating: int = Field(validation_alias="value")
    mu: float
    sigma: float
    provisional: bool
    matches: int = Field(validation_alias="played")
    wins: int = Field(validation_alias="won")


class SharedRecordOut(Out):
    lineup: LineupOut
    matches: int
    wins: int
    losses: int


class StepOut(Out):
    at: datetime.datetime
    rating: int
    won: bool


class FormOut(Out):
    steps: list[StepOut]
    change: int


class GameRecordOut(Out):
    game: str
    rating: int
    provisional: bool
    matches: int
    wins: int
    online: int
    rounds: int
    mean_points: float
    mean_deduction: float
    mean_penalty: float
    clean_percent: int = Field(description="Rounds with neither a deduction nor a penalty.")
    best_round: int | None
    titles: list[TitleOut]
    partners: list[SharedRecordOut] = Field(description="Best first.")
    rivals: list[SharedRecordOut]
    form: FormOut


class AppearanceOut(Out):
    id: str = Field(validation_alias="public_id")
    tournament: TournamentRef


class PlayerOut(Out):
    name: str
    players: list[ProfileRef]
    hidden: bool
    records: list[GameRecordOut] = Field(description="One for each game played.")
    appearances: list[AppearanceOut] = Field(description="At the events that you look after.")


class PlayedMatchOut(Out):
    at: datetime.datetime
    tournament: TournamentRef | None
    match: str | None
    place: int
    level: bool
    total: int
    partner: LineupOut | None
    opponents: list[LineupOut]


class ArrivalOut(Out):
    name: str
    player: ProfileRef = Field(validation_alias="profile")
    known: bool
    suggestions: list[KnownOut]
    likely: ProfileRef | None


class ClaimOut(Out):
    id: str = Field(validation_alias="public_id")
    account: str
    player: ProfileRef = Field(validation_alias="profile")
    note: str
    as_guardian: bool = Field(description="The account asks to look after this person.")
