"""What the API takes and gives for seasons."""

import datetime

from pydantic import Field, StrictBool, StrictInt

from splinkscore.bounds import Few, Text
from splinkscore.games import DEFAULT_GAME
from splinkscore.services.seasons.setup import SeasonTerms
from splinkscore.web.api.schemas import In, Out, Ref


class RegionIn(In):
    name: Text
    places: StrictInt = Field(1, description="How many places in the final are kept for it.")


class TermsIn(In):
    name: Text = ""
    title: Text = ""
    best_of: StrictInt | None = Field(SeasonTerms.best_of, description="Null counts every event.")
    final_size: StrictInt = Field(SeasonTerms.final_size, description="0 if a league has no final.")
    pairs_count: StrictBool = Field(False, description="Gives a pair's points to each player.")


class SeasonIn(TermsIn):
    game: Text = DEFAULT_GAME.key
    team_size: StrictInt | None = None
    regions: Few[RegionIn]
    submission: Text | None = None


class OfferIn(In):
    tournament: Text
    region: Text


class AcceptIn(In):
    region: Text | None = Field(None, description="Moves the event to another region.")


class NamedOut(Out):
    id: str | None = Field(description="Null for a hidden player.")
    name: str


class LineupOut(Out):
    name: str
    players: list[NamedOut]


class TournamentRef(Ref):
    date: datetime.date | None
    status: str
    deleted: bool = Field(validation_alias="places_only", description="Only its places are kept.")


class RegionOut(Ref):
    places: int


class EventOut(Out):
    tournament: TournamentRef
    region: RegionOut | None = Field(description="Null in a club's league.")
    title: str
    accepted: bool


class EarnedOut(Out):
    tournament: TournamentRef
    place: int
    field: int
    points: int
    counts: bool


class LineOut(Out):
    rank: int
    lineup: LineupOut
    entrant: str | None = Field(description="What a decline names it by.")
    member: int | None = Field(description="Which player of that entrant, if it is a pair.")
    region: RegionOut | None = Field(description="Null in a club's league.")
    points: int
    status: str = Field(description="qualified, reserve, declined or out.")
    why: str
    tiebreak: str
    earned: list[EarnedOut]


class TitleOut(Out):
    name: str
    national: bool
    tournament: TournamentRef | None = Field(description="Null if its season had no final.")
    holder: LineupOut


class SeasonRef(Ref):
    game: str = Field(validation_alias="game_key")
    team_size: int
    title: str
    best_of: int | None
    final_size: int
    pairs_count: bool
    final: TournamentRef | None = Field(validation_alias="public_final")
    demo: bool = Field(validation_alias="is_demo")
    finished: bool = Field(description="Its final is played, or its owner has closed it.")
    deleted: bool


class HonoursOut(Out):
    season: SeasonRef
    national: list[TitleOut]
    local: list[TitleOut]


class SummaryLineOut(Out):
    place: int
    name: str
    points: str


class SummaryOut(Out):
    """The text to paste, and what the page's picture is drawn from."""

    text: str
    owner: str
    name: str
    note: str
    lines: list[SummaryLineOut]
    more: str = Field(description="Says how many lines were left off, if any were.")


class SeasonOut(SeasonRef):
    regions: list[RegionOut] = Field(validation_alias="region_list")
    events: list[EventOut] = Field(validation_alias="event_list")
    leaderboard: list[LineOut]
    titles: list[TitleOut]
    final_is_behind: bool = Field(description="Building the final again would change it.")
