"""A night is a tournament too, so scores, rests, leaving and finishing use those routes."""

from collections.abc import Iterable
from dataclasses import fields, replace
from typing import Any

from django.core.paginator import Paginator
from django.db import transaction
from django.http import Http404, HttpRequest
from django.urls import reverse

from splinkscore.games import get_game
from splinkscore.models import Tournament
from splinkscore.queries.nights.evening import evening_of
from splinkscore.queries.nights.lists import night_stage, nights_of
from splinkscore.queries.nights.timetable import Timetable
from splinkscore.services.author import Author
from splinkscore.services.nights import arrivals, closing
from splinkscore.services.nights.setup import NightSetup, last_setup
from splinkscore.services.nights.starting import start_night
from splinkscore.storage.reading import one_moment
from splinkscore.web import access
from splinkscore.web.api.auth import caller, checked, own_club
from splinkscore.web.api.changes import ChangeRouter
from splinkscore.web.api.clubs.routes import UNSEEN
from splinkscore.web.api.nights import schemas
from splinkscore.web.api.nights.schemas import NightOut


def _to_run(request: HttpRequest, id: str) -> tuple[Tournament, Author]:
    visitor = caller(request)
    return access.night_to_run(visitor, checked(id)), visitor.author


@one_moment()
def _answer(request: HttpRequest, id: str) -> NightOut:
    night = access.night_to_watch(caller(request), checked(id))
    if not (night.club and (stage := night_stage(night))):
        raise Http404
    evening, times = evening_of(night, stage), Timetable(night, stage)
    forecast = schemas.NightForecastOut.model_validate
    return NightOut(
        **_line(night, evening.winners),
        club=night.club.public_id,
        round=times.round,
        rounds=times.planned,
        closing_time=night.closing_time,
        short_of_people=times.short_of_people,
        tables=[
            schemas.NightTableOut(
                match=card.match,
                table=card.table,
                sides=[
                    [line.name for line in slot.entrants] for slot in card.slots if slot.entrant
                ],
                totals=[slot.total for slot in card.slots if slot.entrant],
                finished=bool(card.result),
            )
            for card in evening.tables
            if card.match
        ],
        sitting_out=[line.name for line in evening.sitting_out],
        next_tables=evening.coming.tables if evening.coming else [],
        standings=[
            schemas.NightPlaceOut(
                id=line.entrant.public_id,
                name=line.entrant.name,
                left=line.entrant.withdrawn,
                **line._asdict() | {"wins": line.played_wins},
            )
            for line in evening.standings
        ],
        forecast=None if stage.over else forecast(times, from_attributes=True),
    )


def _line(night: Tournament, winners: Iterable[Any]) -> dict[str, Any]:
    return {
        "id": night.public_id,
        "name": night.name,
        "date": night.date,
        "game": night.game_key,
        "status": night.status,
        "url": reverse("night", args=[night.public_id]),
        "winners": [winner.name for winner in winners],
    }


router = ChangeRouter("nights", "id", _to_run, _answer, NightOut)


@router.get("/clubs/{id}/nights", response=list[schemas.NightLineOut])
def list_nights(request: HttpRequest, id: str, page: int = 1) -> list[dict[str, Any]]:
    """In play first, then the latest, 100 to a page."""
    nights = Paginator(nights_of(access.club_to_watch(caller(request), checked(id))), 100)
    found = nights.page(page) if page in nights.page_range else []
    return [_line(night, vars(night)["champions"]) for night in found]


@router.post("/clubs/{id}/nights", response=NightOut, openapi_extra=UNSEEN)
def create_night(request: HttpRequest, id: str, data: schemas.NightIn) -> NightOut:
    """Seats these people at once. A name that the club lacks is added to it."""
    club = own_club(request, id)
    given = data.model_dump(include={each.name for each in fields(NightSetup)}, exclude_unset=True)
    setup = replace(last_setup(club, get_game(data.game) if data.game else None), **given)
    how = data.model_dump(include={"submission", "confirm"})
    night = start_night(club, data.people, setup, author=caller(request).author, **how)
    return _answer(request, night.public_id)


@router.get("/nights/{id}", response=NightOut)
def get_night(request: HttpRequest, id: str) -> NightOut:
    return _answer(request, id)


@router.change("PATCH", "/nights/{id}", openapi_extra=UNSEEN)
@transaction.atomic
def change_night(night: Tournament, author: Author, data: schemas.NightChangesIn) -> None:
    """It asks before adding a round that would end after closing time."""
    if "closing_time" in data.model_fields_set:
        closing.set_closing_time(night, data.closing_time, author=author)
    if "rounds" in data.model_fields_set:
        closing.set_rounds(night, data.rounds, author=author, confirm=data.confirm)


@router.change("POST", "/nights/{id}/people", openapi_extra=UNSEEN)
def arrive_at_night(night: Tournament, author: Author, data: schemas.NightArrivalIn) -> None:
    """A regular, a new face, or someone who had left."""
    arrivals.arrive(night, data.name, author=author)
