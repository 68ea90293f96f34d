"""The schemas that several parts of the API share."""

from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field, Tag, model_validator

from splinkscore.bounds import MOST_ITEMS, Text, at_most, few_fields
from splinkscore.models import Tournament, User
from splinkscore.rosters import RosterEntry
from splinkscore.services.players.teams import clean_entry
from splinkscore.web.people import people_by_id

Players = Annotated[list[Text], at_most(8)]


class In(BaseModel):
    # A misspelt field would otherwise be dropped without a word.
    model_config = ConfigDict(extra="forbid", json_schema_extra={"maxProperties": MOST_ITEMS})

    @model_validator(mode="before")
    @classmethod
    def _measure(cls, data: object) -> object:
        return few_fields(data)


class Out(BaseModel):
    model_config = ConfigDict(from_attributes=True)


class Ref(Out):
    id: str = Field(validation_alias="public_id")
    name: str


PEOPLE = "For each name, an id from `GET /people`, `new` for a namesake, or null."
People = Annotated[list[Text | None], at_most(8), Field(description=PEOPLE)]


class TeamIn(In):
    name: Text = ""
    players: Players
    people: People = []


# The tags are what an error's `field` calls each choice.
SideIn = Annotated[Players, Tag("list[str]")] | Annotated[TeamIn, Tag("TeamIn")]


def entries(
    sides: list[SideIn], user: User | None = None, tournament: Tournament | None = None
) -> list[RosterEntry]:
    """Only people whom `user` knows can be chosen."""
    ids = [each for side in sides if isinstance(side, TeamIn) for each in side.people]
    people = iter(people_by_id(user, ids, tournament))
    found = [
        RosterEntry(
            tuple(side.players), side.name, people=tuple(next(people) for _id in side.people)
        )
        if isinstance(side, TeamIn)
        else RosterEntry(tuple(side))
        for side in sides
    ]
    for entry in found:
        clean_entry(entry)  # Refuse a bad name now, before the costly search for duplicates.
    return found


class DeletedOut(BaseModel):
    deleted: str = Field(description="The id that it had.")
