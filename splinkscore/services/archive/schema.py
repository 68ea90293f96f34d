"""The file's shape. Players and teams are counted from 0, and entrants go by their seeds."""

import datetime
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, AwareDatetime, BaseModel, ConfigDict, Field

from splinkscore.models.tournaments import MOST_TABLES
from splinkscore.names import tidy
from splinkscore.rosters import MOST_ENTRANTS

FORMAT = "splinkscore-tournament"
VERSION = 1

EARLIEST = datetime.datetime(2000, 1, 1, tzinfo=datetime.UTC)
LATEST = datetime.datetime(3000, 1, 1, tzinfo=datetime.UTC)

Moment = Annotated[AwareDatetime, Field(gt=EARLIEST, lt=LATEST)]
Index = Annotated[int, Field(ge=0, le=30_000)]
Count = Annotated[int, Field(ge=1, le=30_000)]
Seed = Annotated[int, Field(ge=1, le=MOST_ENTRANTS)]
TableNumber = Annotated[int, Field(ge=1, le=MOST_TABLES + MOST_ENTRANTS)]
Seeds = Annotated[list[Seed], Field(max_length=30)]
Section = Annotated[str, Field(pattern="^[a-z0-9-]{1,20}$")]
Address = tuple[Section, Count, Count]
Who = Annotated[str, Field(max_length=200), AfterValidator(tidy)]
Json = dict[str, Any]


class Part(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid")


class PlayerPart(Part):
    name: str
    bot_level: Count | None = None


class TeamPart(Part):
    name: str = ""
    players: list[Index] = Field(min_length=1, max_length=2)


class EntrantPart(Part):
    team: Index
    place: Count | None = None
    """For whoever reads the file. An import works it out again."""
    checked_in: bool = False
    withdrawn: bool = False
    pinned_table: TableNumber | None = None


class SinglePart(Part):
    name: str
    level: Annotated[int, Field(ge=1, le=3)]


class RevisionPart(Part):
    action: Literal["entered", "corrected", "restored", "undone", "set_aside"]
    author: Who
    at: Moment
    scores: list[Json] = []


class DecisionPart(Part):
    kind: Literal["draw", "stop"]
    content: Json
    author: Who
    at: Moment
    undone_at: Moment | None = None


class SidePart(Part):
    entrant: Seed
    team: Index
    symbols: list[str]
    withdrawn: bool = False


class MatchPart(Part):
    options: Json = {}
    """Those that differ from the tournament's."""
    cut: Count | None = None
    void: bool = False
    created_at: Moment
    finished_at: Moment | None = None
    sides: list[SidePart] = Field(max_length=30)
    rounds: list[Annotated[list[RevisionPart], Field(min_length=1)]] = Field([], max_length=500)
    """Each round's revisions, oldest first. The last one counts, if it has scores."""
    decisions: list[DecisionPart] = Field([], max_length=500)


class FixturePart(Part):
    key: Address
    sources: list[Index | tuple[Section, Count, Count, Count]]
    number: Annotated[int, Field(ge=1, le=1_000_000)] | None = None
    draft: bool = False
    no_shows: Seeds = []
    ruling: Seeds = []
    signed: Seeds = []
    table: TableNumber | None = None
    called_at: Moment | None = None
    """Set while it is on its table."""
    matches: list[MatchPart] = []


class SeedPart(Part):
    entrant: Seed
    lot: Count | None = None
    withdrawal: Count | None = None
    behind: list[Address] = []


class StagePart(Part):
    format: str
    settings: Json
    takes: Count | None = None
    options: Json = {}
    final_options: Json = {}
    drawn: bool = False
    latecomers: Index = 0
    seeds: list[SeedPart] = []
    fixtures: list[FixturePart] = []


class LogPart(Part):
    at: Moment
    author: Who
    text: Annotated[str, AfterValidator(tidy)]


class Archive(Part):
    format: str
    version: int
    name: str
    date: datetime.date | None = None
    place: str = ""
    title: str = ""
    listed: bool = True
    demo: bool = False
    game: str
    team_size: Annotated[int, Field(ge=1, le=2)]
    options: Json
    online: bool = False
    check_in: bool = False
    draft_draws: bool = False
    sign_off: bool = False
    table_count: Count | None = None
    match_minutes: Count | None = None
    closed_tables: list[TableNumber] = []
    players: list[PlayerPart] = Field(max_length=8 * MOST_ENTRANTS)
    teams: list[TeamPart] = Field(max_length=4 * MOST_ENTRANTS)
    entrants: list[EntrantPart] = Field(max_length=MOST_ENTRANTS)
    singles: list[SinglePart] = Field([], max_length=2 * MOST_ENTRANTS)
    stages: list[StagePart]
    log: list[LogPart] = []
