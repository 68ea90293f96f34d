"""What the API takes and gives for matches."""

from typing import Any

from pydantic import BaseModel, Field, StrictInt

from splinkscore.bounds import Few, Json, Text, Value
from splinkscore.games import DEFAULT_GAME
from splinkscore.web.api.options import MatchOptions
from splinkscore.web.api.schemas import In, SideIn


class MatchIn(In):
    game: Text = DEFAULT_GAME.key
    options: MatchOptions = {}
    sides: Few[SideIn]
    symbols: Few[Text] | None = None
    head_starts: Few[StrictInt] | None = Field(None, description="Each side's starting total.")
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


class SideOut(BaseModel):
    name: str
    players: list[str]
    symbols: list[str]
    head_start: int
    total: int = Field(description="With the head start.")
    place: int | None
    chance: float = Field(description="From 0 to 1, that it wins from here.")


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
