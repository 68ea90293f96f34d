"""A tournament's entrants: entering, checking in, withdrawing, and making teams."""

from typing import Any

from django.http import HttpRequest
from ninja import Router

from splinkscore.bounds import Text
from splinkscore.queries.tournaments.entrants import saved_entries
from splinkscore.rosters import find_duplicates, read_file
from splinkscore.services.tournaments import absences, entrants, singles
from splinkscore.services.tournaments.entrant_edits import edit_entrant
from splinkscore.web.api.openapi import FILE_BODY, PRIVATE_READ, errors
from splinkscore.web.api.schemas import entries
from splinkscore.web.api.tournaments import schemas
from splinkscore.web.api.tournaments.response import answer, entrant_of, to_run
from splinkscore.web.api.tournaments.schemas import TournamentOut

router = Router(tags=["entrants"])


@router.post("/{id}/entrants", response=TournamentOut)
def add(request: HttpRequest, id: str, data: schemas.EntrantsIn) -> TournamentOut:
    """After the draw, they join as latecomers."""
    tournament, author = to_run(request, id)
    absences.enter_now(tournament, entries(data.entrants), author=author, confirm=data.confirm)
    return answer(request, id)


@router.post("/{id}/roster", response=TournamentOut, openapi_extra=FILE_BODY)
def import_roster(
    request: HttpRequest, id: str, confirm: bool = False, encoding: Text | None = None
) -> TournamentOut:
    """The body is a CSV, TSV, text, xlsx, xls or ods file. `encoding` is detected if not given."""
    tournament, author = to_run(request, id)
    roster = read_file(request.body, team_size=tournament.team_size, encoding=encoding)
    absences.enter_now(tournament, roster.entries, author=author, confirm=confirm)
    return answer(request, id)


@router.post(
    "/{id}/roster/preview",
    response=schemas.PreviewOut,
    openapi_extra=FILE_BODY | errors(never=[409]),
)
def preview_roster(request: HttpRequest, id: str, encoding: Text | None = None) -> dict[str, Any]:
    tournament, _author = to_run(request, id)
    roster = read_file(request.body, team_size=tournament.team_size, encoding=encoding)
    found = roster.entries
    return {
        "entrants": [{"name": e.name, "players": e.players, "seed": e.seed} for e in found],
        "warnings": roster.warnings,
        "encoding": roster.encoding,
        "duplicates": [twin.message for twin in find_duplicates(found, saved_entries(tournament))],
    }


@router.patch("/{id}/entrants/{entrant}", response=TournamentOut)
def change_entrant(
    request: HttpRequest, id: str, entrant: str, data: schemas.EntrantIn
) -> TournamentOut:
    tournament, author = to_run(request, id)
    edit_entrant(
        entrant_of(tournament, entrant), data.model_dump(exclude_unset=True), author=author
    )
    return answer(request, id)


@router.delete("/{id}/entrants/{entrant}", response=TournamentOut)
def remove(request: HttpRequest, id: str, entrant: str) -> TournamentOut:
    tournament, author = to_run(request, id)
    entrants.remove_entrant(entrant_of(tournament, entrant), author=author)
    return answer(request, id)


@router.post("/{id}/shuffle", response=TournamentOut)
def seed_at_random(request: HttpRequest, id: str) -> TournamentOut:
    tournament, author = to_run(request, id)
    entrants.shuffle_entrants(tournament, author=author)
    return answer(request, id)


@router.post("/{id}/entrants/{entrant}/withdraw", response=TournamentOut)
def withdraw(
    request: HttpRequest, id: str, entrant: str, data: schemas.Confirmable
) -> TournamentOut:
    tournament, author = to_run(request, id)
    absences.withdraw(entrant_of(tournament, entrant), author=author, confirm=data.confirm)
    return answer(request, id)


@router.post("/{id}/entrants/{entrant}/reinstate", response=TournamentOut)
def reinstate(
    request: HttpRequest, id: str, entrant: str, data: schemas.Confirmable
) -> TournamentOut:
    tournament, author = to_run(request, id)
    absences.reinstate(entrant_of(tournament, entrant), author=author, confirm=data.confirm)
    return answer(request, id)


@router.post("/{id}/entrants/{entrant}/substitute", response=TournamentOut)
def substitute(
    request: HttpRequest, id: str, entrant: str, data: schemas.SubstituteIn
) -> TournamentOut:
    tournament, author = to_run(request, id)
    absences.substitute(entrant_of(tournament, entrant), data.position, data.name, author=author)
    return answer(request, id)


@router.get("/{id}/singles", response=list[schemas.SingleOut], openapi_extra=PRIVATE_READ)
def list_singles(request: HttpRequest, id: str) -> list[dict[str, Any]]:
    """Those who are waiting for a partner."""
    return [{"name": s.name, "level": s.level} for s in to_run(request, id)[0].singles.all()]


@router.post("/{id}/singles", response=list[schemas.SingleOut])
def add_singles(request: HttpRequest, id: str, data: schemas.SinglesIn) -> list[dict[str, Any]]:
    tournament, author = to_run(request, id)
    singles.add_singles(tournament, data.names, data.level, author=author, confirm=data.confirm)
    return list_singles(request, id)


@router.post("/{id}/teams", response=TournamentOut)
def make_teams(request: HttpRequest, id: str, data: schemas.TeamsIn) -> TournamentOut:
    tournament, author = to_run(request, id)
    singles.make_teams(tournament, balanced=data.balanced, author=author)
    return answer(request, id)
