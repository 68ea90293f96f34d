"""What the API takes and gives for matches."""

from typing import Any, Literal

from django.utils.translation import gettext as _
from pydantic import BaseModel, Field, StrictInt

from splinkscore.bounds import Few, Json, Text, Value
from splinkscore.errors import InvalidInput, Problem
from splinkscore.games import DEFAULT_GAME
from splinkscore.models.rounds import SIDE_SCORE
from splinkscore.web.api.options import MatchOptions, OptionChanges
from splinkscore.web.api.schemas import In, SideIn, TeamIn


class MatchIn(In):
    game: Text = DEFAULT_GAME.key
    options: MatchOptions = {}
    sides: Few[SideIn]
    symbols: Few[Text] | None = None
    head_starts: Few[StrictInt] | None = Field(None, description="Each side's starting total.")
    club: Text | None = Field(None, description="A club of yours. The names are its people.")
    submission: Text | None = None


class Submitted(In):
    submission: Text = Field(min_length=1, description="Any unique text. A resend counts once.")
    confirm: bool = False


class CorrectionIn(Submitted):
    scores: Few[Json] | None = Field(None, description="One for each seat, side by side in order.")
    side_scores: Few[StrictInt | None] | None = Field(
        None, description="In a casual match, instead of `scores`. null for a side that sat out."
    )

    def arguments(self) -> dict[str, Any]:
        """For the service, which takes either kind as `scores`."""
        if (self.scores is None) == (self.side_scores is None):
            raise InvalidInput(Problem(_("Give either scores or side_scores."), "scores"))
        by_side = [
            {SIDE_SCORE: score} | ({"sat_out": True} if score is None else {})
            for score in self.side_scores or ()
        ]
        return self.model_dump(exclude={"side_scores"}) | {"scores": self.scores or by_side}


class RoundIn(CorrectionIn):
    number: StrictInt


class DrawIn(Submitted):
    cards: Few[Value] | None = Field(
        None, description="One for each tied side; else the app draws."
    )


class TermsIn(Submitted):
    options: OptionChanges = Field({}, description="Those left out keep their values.")
    head_starts: Few[StrictInt] | None = Field(None, description="One for each side.")


class JoinIn(Submitted, TeamIn):
    head_start: StrictInt | Literal["lowest"] = Field(0, description="Its starting total.")


class SideOut(BaseModel):
    name: str
    players: list[str]
    symbols: list[str]
    joined_after: int = Field(description="How many rounds had been played when it joined.")
    withdrawn: bool = Field(description="It has left the match.")
    head_start: int
    total: int = Field(description="With the head start.")
    place: int | None
    chance: float = Field(description="From 0 to 1, that it wins from here.")


class RoundOut(BaseModel):
    number: int
    scores: list[dict[str, Any]] = Field(description="Empty if only side scores were entered.")
    side_scores: list[int]
    sat_out: list[int] = Field(description="The seats that had no part in it.")


class MatchOut(BaseModel):
    id: str
    game: str
    options: dict[str, Any]
    status: str
    tournament: str | None
    club: str | None
    url: str
    sides: list[SideOut]
    rounds: list[RoundOut]
    totals_only: bool = Field(description="Its totals were entered, and not the rounds to them.")
    by_ruling: bool = Field(description="The places are a director's, not those of the totals.")
    tied: list[int] = Field(description="The sides that must draw now.")
    draws: list[dict[str, Any]]
    sitting_out: list[int] = Field(description="The seats whose next scores are ignored.")
