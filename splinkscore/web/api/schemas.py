"""What the API takes and gives for matches, and what its other parts share."""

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


class DrawIn(Submitted):
    cards: list[Any] | None = Field(None, description="One for each tied side; else the app draws.")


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
    tied: list[int] = Field(description="The sides that must draw now.")
    draws: list[dict[str, Any]]
    sitting_out: list[int] = Field(description="The seats whose next scores are ignored.")
