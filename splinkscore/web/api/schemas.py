"""What the API takes and gives for matches, and what its other parts share."""

from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field, StrictInt, Tag, model_validator

from splinkscore.bounds import MOST_ITEMS, Few, Json, Text, Value, at_most, few_fields
from splinkscore.games import DEFAULT_GAME
from splinkscore.rosters import Entry
from splinkscore.services.teams import clean_entry

Players = Annotated[list[Text], at_most(8)]


class In(BaseModel):
    # A misspelt field would otherwise be dropped without a word.
    model_config = ConfigDict(extra="forbid", json_schema_extra={"maxProperties": MOST_ITEMS})

    @model_validator(mode="before")
    @classmethod
    def _measure(cls, data: object) -> object:
        return few_fields(data)


class TeamIn(In):
    name: Text = ""
    players: Players


# The tags are what an error's `field` calls each choice.
SideIn = Annotated[Players, Tag("list[str]")] | Annotated[TeamIn, Tag("TeamIn")]


def entries(sides: list[SideIn]) -> list[Entry]:
    found = [
        Entry(tuple(side.players), side.name) if isinstance(side, TeamIn) else Entry(tuple(side))
        for side in sides
    ]
    for entry in found:
        clean_entry(entry)  # A bad name is refused before all are compared with each other.
    return found


class MatchIn(In):
    game: Text = DEFAULT_GAME.key
    options: Json = {}
    sides: Few[SideIn]
    symbols: Few[Text] | None = None
    submission: Text | None = None


class Submitted(In):
    submission: Text = Field(min_length=1, description="Any unique text. A resend counts once.")
    confirm: bool = False


class CorrectionIn(Submitted):
    scores: Few[Json] = Field(description="One for each seat, side by side in order.")


class RoundIn(CorrectionIn):
    number: StrictInt


class DrawIn(Submitted):
    cards: Few[Value] | None = Field(
        None, description="One for each tied side; else the app draws."
    )


class DeletedOut(BaseModel):
    deleted: str = Field(description="The id that it had.")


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
    by_ruling: bool = Field(description="The places are a director's, not those of the totals.")
    tied: list[int] = Field(description="The sides that must draw now.")
    draws: list[dict[str, Any]]
    sitting_out: list[int] = Field(description="The seats whose next scores are ignored.")
