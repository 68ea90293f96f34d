"""The file's shape. Players and teams are counted from 0, and entrants go by their seeds."""

import datetime
from typing import Annotated, Literal

from pydantic import AfterValidator, AwareDatetime, BaseModel, ConfigDict, Field

from splinkscore.bounds import MOST_ITEMS, Json, Text, at_most
from splinkscore.brackets.formats.mixer import Mixer
from splinkscore.models import Entrant, Tournament
from splinkscore.models.tournaments import MOST_TABLES
from splinkscore.models.venue import NOTE_LENGTH
from splinkscore.names import tidy
from splinkscore.rosters import MOST_ENTRANTS
from splinkscore.services.model_fields import with_fields
from splinkscore.services.tournaments import logos
from splinkscore.services.tournaments.mixers import MOST_WISHES

FORMAT = "splinkscore-tournament"
VERSION = 1
MOST_ROWS = 100_000
"""For lists that no rule limits. An export passes through this schema too, so it is generous."""

EARLIEST = datetime.datetime(2000, 1, 1, tzinfo=datetime.UTC)
LATEST = datetime.datetime(3000, 1, 1, tzinfo=datetime.UTC)

Moment = Annotated[AwareDatetime, Field(gt=EARLIEST, lt=LATEST)]
Index = Annotated[int, Field(ge=0, le=30_000)]
Count = Annotated[int, Field(ge=1, le=30_000)]
Seed = Annotated[int, Field(ge=1, le=MOST_ENTRANTS)]
TableNumber = Annotated[int, Field(ge=1, le=MOST_TABLES + MOST_ENTRANTS)]
Seeds = Annotated[list[Seed], at_most(30)]
Section = Annotated[str, Field(max_length=20, pattern="^[a-z0-9-]{1,20}$")]
Address = tuple[Section, Count, Count]
Note = Annotated[str, Field(max_length=NOTE_LENGTH), AfterValidator(tidy)]
Who = Annotated[str, Field(max_length=200), AfterValidator(tidy)]


class ArchivePart(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid")


class PlayerPart(ArchivePart):
    name: Text
    bot_level: Count | None = None
    level: Annotated[int, Field(ge=1, le=3)] | None = None
    hidden: bool = False


class TeamPart(ArchivePart):
    name: Text = ""
    hidden: bool = False
    players: list[Index] = Field(min_length=1, max_length=2)


@with_fields(Entrant, Entrant.EDITABLE)
class EntrantPart(ArchivePart):
    team: Index
    place: Count | None = None
    """For whoever reads the file. An import works it out again."""
    checked_in: bool = False
    withdrawn: bool = False
    pinned_table: TableNumber | None = None


class SinglePart(ArchivePart):
    name: Text
    level: Annotated[int, Field(ge=1, le=3)]
    hidden: bool = False


class WaitingPart(ArchivePart):
    players: list[Text] = Field(min_length=1, max_length=2)
    team: Text = ""
    level: Annotated[int, Field(ge=1, le=3)] = 2
    hidden: Annotated[list[Index], at_most(2)] = []
    """Which of its players are hidden."""


class RevisionPart(ArchivePart):
    action: Literal["entered", "corrected", "restored", "undone", "set_aside"]
    author: Who
    at: Moment
    scores: Annotated[list[Json], at_most(MOST_ITEMS)] = []
    totals: Annotated[list[int], at_most(MOST_ITEMS)] = []
    """In place of a first round's scores: each side's total for the whole match."""


Revisions = Annotated[list[RevisionPart], Field(min_length=1), at_most(MOST_ROWS)]


class DecisionPart(ArchivePart):
    kind: Literal["draw", "stop"]
    content: Json
    author: Who
    at: Moment
    undone_at: Moment | None = None


class DisputePart(ArchivePart):
    entrant: Seed
    reason: Note = ""
    result: Annotated[list[tuple[int, Count | None]], at_most(30)]
    """Each side's total and place when it was raised."""
    created_at: Moment
    settled_at: Moment | None = None


class AnnouncementPart(ArchivePart):
    text: Note
    created_at: Moment


class SidePart(ArchivePart):
    entrant: Seed
    partner: Seed | None = None
    """In a mixer, its other entrant. `team` is then the two of them."""
    team: Index
    symbols: Annotated[list[Text], at_most(MOST_ITEMS)]
    withdrawn: bool = False


class MatchPart(ArchivePart):
    options: Json = {}
    """Those that differ from the tournament's."""
    cut: Index | None = None
    void: bool = False
    created_at: Moment
    finished_at: Moment | None = None
    sides: Annotated[list[SidePart], at_most(30)]
    rounds: Annotated[list[Revisions], at_most(500)] = []
    """Each round's revisions, oldest first. The last one counts, if it has scores."""
    decisions: Annotated[list[DecisionPart], at_most(500)] = []
    disputes: Annotated[list[DisputePart], at_most(500)] = []


class FixturePart(ArchivePart):
    key: Address
    sources: Annotated[list[Index | tuple[Section, Count, Count, Count]], at_most(MOST_ITEMS)]
    number: Annotated[int, Field(ge=1, le=1_000_000)] | None = None
    draft: bool = False
    no_shows: Seeds = []
    ruling: Seeds = []
    swapped: Annotated[list[Seed], at_most(MOST_ENTRANTS)] = []
    signed: Seeds = []
    table: TableNumber | None = None
    called_at: Moment | None = None
    """Set while it is on its table."""
    was_called_at: Moment | None = None
    """Set afterwards. The day's pace is measured from it."""
    options: Json = {}
    """The match options that differ from its stage's."""
    matches: Annotated[list[MatchPart], at_most(MOST_ROWS)] = []


class SeedPart(ArchivePart):
    entrant: Seed
    lot: Count | None = None
    withdrawal: Count | None = None
    rests: Annotated[list[Count], at_most(Mixer.most_rounds)] = []
    behind: Annotated[list[Address], at_most(MOST_ENTRANTS)] = []


class PlanPart(ArchivePart):
    format: Text
    settings: Json
    takes: Count | None = None
    options: Json = {}
    final_options: Json = {}


class StagePart(PlanPart):
    drawn: bool = False
    latecomers: Index = 0
    seeds: Annotated[list[SeedPart], at_most(MOST_ENTRANTS)] = []
    fixtures: Annotated[list[FixturePart], at_most(MOST_ROWS)] = []


class WishPart(ArchivePart):
    entrants: tuple[Seed, Seed]
    together: bool


class LogPart(ArchivePart):
    at: Moment
    author: Who
    text: Annotated[str, Field(max_length=200 * MOST_ENTRANTS), AfterValidator(tidy)]
    """A line about lots may name every entrant."""


@with_fields(Tournament, (*Tournament.EDITABLE, "closing_time"))
class Archive(ArchivePart):
    format: Text
    version: int
    name: Text
    demo: bool = False
    game: Text
    team_size: Annotated[int, Field(ge=1, le=2)]
    options: Json
    online: bool = False
    calls_held: bool = False
    finished_early: bool = False
    closed_tables: Annotated[list[TableNumber], at_most(MOST_TABLES + MOST_ENTRANTS)] = []
    players: Annotated[list[PlayerPart], at_most(8 * MOST_ENTRANTS)]
    teams: Annotated[list[TeamPart], at_most(MOST_ROWS)]
    entrants: Annotated[list[EntrantPart], at_most(MOST_ENTRANTS)]
    singles: Annotated[list[SinglePart], at_most(2 * MOST_ENTRANTS)] = []
    waiting: Annotated[list[WaitingPart], at_most(MOST_ENTRANTS)] = []
    logo: Annotated[str, Field(max_length=2 * logos.MOST_BYTES)] = ""
    """A picture, in base64."""
    wishes: Annotated[list[WishPart], at_most(MOST_WISHES)] = []
    stages: Annotated[list[StagePart], at_most(MOST_ITEMS)]
    planned_stages: Annotated[list[PlanPart], at_most(MOST_ITEMS)] = []
    announcement: AnnouncementPart | None = None
    log: Annotated[list[LogPart], at_most(MOST_ROWS)] = []
