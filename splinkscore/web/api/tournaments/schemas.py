"""What the API takes and gives for tournaments."""

import datetime
from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field, StrictInt

from splinkscore.bounds import MOST_ITEMS, Few, Text, Value, at_most
from splinkscore.games import DEFAULT_GAME
from splinkscore.models import Entrant, Stage, Tournament
from splinkscore.rosters import MOST_ENTRANTS
from splinkscore.services.model_fields import with_fields
from splinkscore.services.tournaments.singles import MOST_SINGLES
from splinkscore.services.tournaments.stages import StageSpec
from splinkscore.web.api.options import FORMAT_SETTINGS, MatchOptions, OptionChanges
from splinkscore.web.api.schemas import PEOPLE, In, Out, People, Players, Ref, SideIn

EntrantIds = Annotated[list[Text], at_most(MOST_ENTRANTS)]
Entrants = Annotated[list[SideIn], at_most(2 * MOST_ENTRANTS)]
"""With room for those who are entered already, and are left out."""


class StageIn(In):
    """The format's own settings stand beside `format`.

    A setting that is left out gets its default or, in a drawn stage, stays as it is.
    """

    model_config = ConfigDict(
        extra="allow", json_schema_extra={"maxProperties": MOST_ITEMS, "oneOf": FORMAT_SETTINGS}
    )
    __pydantic_extra__: dict[str, Value]
    format: Text
    takes: StrictInt | None = Field(None, description="How many come from the stage before.")
    options: OptionChanges = Field({}, description="Match options that differ in this stage.")
    final_options: OptionChanges = {}

    def spec(self, drawn: Stage | None = None) -> StageSpec:
        """`drawn` is the stored stage, if it has been drawn. Empty options remove its own."""
        own = {name: getattr(self, name) for name in StageIn.model_fields}
        if drawn and drawn.format_key == self.format:
            for name in ("takes", "options", "final_options"):
                if name not in self.model_fields_set:
                    own[name] = getattr(drawn, name)
                elif own[name] and isinstance(own[name], dict):
                    own[name] = getattr(drawn, name) | own[name]
        return StageSpec(settings=self.model_extra or {}, **own)


@with_fields(Tournament, Tournament.EDITABLE)
class ChangesIn(In):
    """What can be changed at any time. Fields that are left out stay as they are."""

    sign_up: bool = False


class TournamentIn(ChangesIn):
    name: Text
    game: Text = DEFAULT_GAME.key
    options: MatchOptions = {}
    entrants: Entrants = Field([], description="In seed order.")
    stages: Few[StageIn] | None = Field(None, description="Else the game's usual format.")
    team_size: StrictInt | None = Field(None, ge=1, le=2, description="Else as the first entrant.")
    submission: Text | None = None


class Confirmable(In):
    confirm: bool = False


class StagesIn(Confirmable):
    stages: Few[StageIn]


class EntrantsIn(Confirmable):
    entrants: Entrants


@with_fields(Entrant, Entrant.EDITABLE)
class EntrantIn(In):
    """Fields that are left out stay as they are."""

    name: Text = ""
    players: Players = []
    people: People = []
    seed: StrictInt | None = None
    checked_in: bool = False


class SubstituteIn(In):
    position: StrictInt = Field(description="Of the player who leaves, from 0.")
    name: Text
    person: Text | None = Field(None, description="An id from `GET /people`, or `new`.")


class SinglesIn(Confirmable):
    names: Annotated[list[Text], at_most(MOST_SINGLES)]
    people: Annotated[list[Text | None], at_most(MOST_SINGLES)] = Field([], description=PEOPLE)
    level: StrictInt = Field(2, description="1 is new, 2 regular and 3 strong.")


class TeamsIn(In):
    balanced: bool = Field(False, description="Strong with new, rather than at random.")


class NamedIn(Confirmable):
    entrants: EntrantIds


class LotsIn(NamedIn):
    in_order: bool = Field(False, description="They drew at the desk, and are given best first.")


class SwapIn(In):
    entrants: tuple[Text, Text]


class MoveIn(In):
    table: StrictInt


class TableIn(In):
    closed: bool


class ClockIn(In):
    action: Text = Field(description="start, pause, resume, extend or stop")
    minutes: StrictInt = 0


class FixtureOut(BaseModel):
    id: int
    stage: int
    match: str | None
    seeds: list[int] = Field(description="Those known so far, in the order of the match's sides.")
    status: str
    stand: str = Field(description="waiting, queued, called, unsigned, level or done")
    result: str | None
    order: list[int] = Field(description="The seeds from first to last, once it is decided.")
    absent: list[int]
    draft: bool
    rematch: bool
    section: str
    round: int
    round_name: str
    position: int
    number: int | None
    table: int | None
    options: dict[str, Any] = Field(description="The match options that differ from its stage's.")


@with_fields(Entrant, Entrant.EDITABLE)
class StandingOut(BaseModel):
    model_config = ConfigDict(json_schema_serialization_defaults_required=True)
    id: str
    seed: int
    place: int | None
    name: str
    players: list[str]
    checked_in: bool
    withdrawn: bool


class RecordOut(BaseModel):
    """One line of a stage's own standings."""

    stage: int
    section: str
    seed: int
    rank: int
    points: int | float = Field(description="In a mixer, the mean score for each round played.")
    played: int
    wins: int
    walkovers: int = Field(description="How many of the wins came without play.")
    byes: int
    absences: int
    scored: int
    difference: int | float
    strength: int | float
    lot: int | None
    decided_by: str | None
    played_too_few: bool = Field(description="In a mixer: so they rank below the rest.")
    decided_without: list[int] = Field(description="The seeds whom that tiebreak left out.")
    left_out: bool = Field(description="It withdrew early, so its matches count for nobody.")


class TournamentOut(ChangesIn):
    id: str
    game: str
    options: dict[str, Any]
    status: str
    url: str
    starts_at: datetime.datetime | None = Field(description="`date` and `start_time`, with a zone.")
    logo_url: str | None
    calendar_url: str | None = Field(description="Once it has a date.")
    sign_up_url: str | None = Field(description="While the public page has a Sign up button.")
    places_left: int | None = Field(description="Under the cap, if there is one.")
    waiting: int = Field(description="How many are on the waiting list.")
    closed_tables: list[int]
    calls_held: bool
    finished_early: bool
    announcement: str | None
    clock: dict[str, datetime.datetime | None] | None
    stages: list[dict[str, Any]]
    fixtures: list[FixtureOut]
    standings: list[StandingOut]
    records: list[RecordOut]


class ListedOut(Ref):
    date: datetime.date | None
    status: str


class SuggestionOut(BaseModel):
    stages: list[dict[str, Any]] = Field(description="As `PUT /{id}/stages` takes them.")
    minutes: int
    matches_each: int = Field(description="The fewest that anyone plays.")
    fits: bool


class EntryOut(Out):
    name: str
    players: list[str]
    seed: int | None


class PreviewOut(BaseModel):
    entrants: list[EntryOut]
    warnings: list[str]
    duplicates: list[str]
    encoding: str | None


class SingleOut(Out):
    name: str
    level: int


class StuckOut(BaseModel):
    fixture: int
    reason: str


class TieOut(BaseModel):
    stage: int
    entrants: list[str]


class DeskOut(BaseModel):
    playing: list[int]
    overdue: list[int]
    queued: list[int]
    unsigned: list[int]
    level: list[int]
    drafts: list[int]
    stuck: list[StuckOut]
    ties: list[TieOut] = Field(description="Entrants whom only lots can part.")
    free_tables: list[int]
    sign_up_url: str | None


class LogLineOut(Out):
    at: datetime.datetime
    author: str
    text: str
    match: str | None
