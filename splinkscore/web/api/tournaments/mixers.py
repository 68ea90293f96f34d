"""A mixer's seating: rests, levels, and keeping two players together or apart."""

from typing import Any, Literal

from django.http import HttpRequest
from pydantic import BaseModel, Field, StrictInt

from splinkscore.bounds import Text
from splinkscore.models import Tournament
from splinkscore.queries.tournaments.seatings import Seating, mixer_of, players_of, seatings
from splinkscore.services.author import Author
from splinkscore.services.tournaments import mixers
from splinkscore.storage.reading import one_moment
from splinkscore.web.api.openapi import PRIVATE_READ
from splinkscore.web.api.schemas import In
from splinkscore.web.api.tournaments.response import entrant_of, to_run, tournament_router
from splinkscore.web.api.tournaments.schemas import Confirmable
from splinkscore.web.organise.lookups import entrants_named
from splinkscore.web.organise.seating import KEEP

router = tournament_router("mixers")


class RestIn(Confirmable):
    round: StrictInt | None = Field(None, description="Else the first that they have not begun.")


class LevelIn(In):
    level: StrictInt | None = Field(description="1 is new, 2 regular and 3 strong.")


class WishIn(Confirmable):
    entrants: tuple[Text, Text]
    keep: Literal["together", "apart", "neither"]


class SeatingOut(BaseModel):
    round: int
    tables: list[list[int]] = Field(
        description="Seeds in seat order, so partners are side by side."
    )
    sitting_out: list[int]


class MixerPlayerOut(BaseModel):
    id: str
    seed: int
    level: int | None
    rests: list[int] = Field(description="The rounds, in play or to come, that they asked to miss.")


class WishOut(BaseModel):
    entrants: list[str]
    keep: str


class SeatingsOut(BaseModel):
    now: SeatingOut | None
    next: SeatingOut | None = Field(description="As it stands. It can change until it is called.")
    players: list[MixerPlayerOut]
    wishes: list[WishOut]


@router.get("/{id}/seating", response=SeatingsOut, openapi_extra=PRIVATE_READ)
def get_seating(request: HttpRequest, id: str) -> dict[str, Any]:
    """Empty for any other format."""
    tournament, _author = to_run(request, id)
    with one_moment():
        found = seatings(tournament)
        wishes = tournament.seating_wishes.values_list(
            "one__public_id", "other__public_id", "together"
        )
        return {
            "now": _seating(found.now),
            "next": _seating(found.next),
            "players": [
                {"id": line.public_id, "seed": line.seed, "level": level, "rests": rests}
                for line, level, rests in (players_of(tournament) if mixer_of(tournament) else ())
            ],
            "wishes": [
                {"entrants": [one, other], "keep": "together" if together else "apart"}
                for one, other, together in wishes
            ],
        }


def _seating(seating: Seating | None) -> SeatingOut | None:
    if seating is None:
        return None
    return SeatingOut(
        round=seating.round,
        tables=[[line.seed for pair in table for line in pair] for table in seating.tables],
        sitting_out=[line.seed for line in seating.sitting_out],
    )


@router.change("POST", "/{id}/entrants/{entrant}/rest")
def rest(tournament: Tournament, author: Author, entrant: str, data: RestIn) -> None:
    found = entrant_of(tournament, entrant)
    mixers.rest(found, number=data.round, author=author, confirm=data.confirm)


@router.change("POST", "/{id}/entrants/{entrant}/rest/undo")
def cancel_rest(tournament: Tournament, author: Author, entrant: str, data: Confirmable) -> None:
    mixers.cancel_rest(entrant_of(tournament, entrant), author=author, confirm=data.confirm)


@router.change("PUT", "/{id}/entrants/{entrant}/level")
def set_level(tournament: Tournament, author: Author, entrant: str, data: LevelIn) -> None:
    """What balanced pairing goes by, until they have a record."""
    mixers.set_level(entrant_of(tournament, entrant), data.level, author=author)


@router.change("PUT", "/{id}/wishes")
def keep(tournament: Tournament, author: Author, data: WishIn) -> None:
    """Together, they are partners whenever both play. Apart, they sit at different tables."""
    one, other = entrants_named(tournament, data.entrants)
    mixers.keep(one, other, together=KEEP[data.keep], author=author, confirm=data.confirm)
