"""A tournament's entrants: entering, checking in, withdrawing, and making teams."""

from typing import Any

from django.http import HttpRequest

from splinkscore.bounds import Text
from splinkscore.models import Tournament
from splinkscore.queries.tournaments.entrants import saved_entries
from splinkscore.rosters import find_duplicates, read_file
from splinkscore.services.author import Author
from splinkscore.services.tournaments import absences, entrants, singles
from splinkscore.services.tournaments.entrant_edits import edit_entrant
from splinkscore.web.api.openapi import FILE_BODY, PRIVATE_READ, errors
from splinkscore.web.api.schemas import entries
from splinkscore.web.api.tournaments import schemas
from splinkscore.web.api.tournaments.response import answer, entrant_of, to_run, tournament_router
from splinkscore.web.api.tournaments.schemas import TournamentOut
from splinkscore.web.people import people_by_id

router = tournament_router("entrants")


@router.change("POST", "/{id}/entrants")
def add(tournament: Tournament, author: Author, data: schemas.EntrantsIn) -> None:
    """After the draw, they join as latecomers."""
    new = entries(data.entrants, author.user, tournament)
    absences.enter_now(tournament, new, author=author, confirm=data.confirm)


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
    twins = find_duplicates(roster.entries, saved_entries(tournament))
    return {
        "entrants": roster.entries,
        "warnings": roster.warnings,
        "encoding": roster.encoding,
        "duplicates": [twin.message for twin in twins],
    }


@router.change("PATCH", "/{id}/entrants/{entrant}")
def change_entrant(
    tournament: Tournament, author: Author, entrant: str, data: schemas.EntrantIn
) -> None:
    changes = data.model_dump(exclude_unset=True)
    changes["people"] = people_by_id(author.user, data.people, tournament)
    edit_entrant(entrant_of(tournament, entrant), changes, author=author)


@router.change("DELETE", "/{id}/entrants/{entrant}")
def remove(tournament: Tournament, author: Author, entrant: str) -> None:
    entrants.remove_entrant(entrant_of(tournament, entrant), author=author)


@router.change("POST", "/{id}/shuffle")
def seed_at_random(tournament: Tournament, author: Author) -> None:
    entrants.shuffle_entrants(tournament, author=author)


@router.change("POST", "/{id}/entrants/{entrant}/withdraw")
def withdraw(
    tournament: Tournament, author: Author, entrant: str, data: schemas.Confirmable
) -> None:
    absences.withdraw(entrant_of(tournament, entrant), author=author, confirm=data.confirm)


@router.change("POST", "/{id}/entrants/{entrant}/reinstate")
def reinstate(
    tournament: Tournament, author: Author, entrant: str, data: schemas.Confirmable
) -> None:
    absences.reinstate(entrant_of(tournament, entrant), author=author, confirm=data.confirm)


@router.change("POST", "/{id}/entrants/{entrant}/substitute")
def substitute(
    tournament: Tournament, author: Author, entrant: str, data: schemas.SubstituteIn
) -> None:
    [person] = people_by_id(author.user, [data.person], tournament)
    absences.substitute(
        entrant_of(tournament, entrant), data.position, data.name, person, author=author
    )


@router.get("/{id}/singles", response=list[schemas.SingleOut], openapi_extra=PRIVATE_READ)
def list_singles(request: HttpRequest, id: str) -> Any:
    """Those who are waiting for a partner."""
    return to_run(request, id)[0].singles.all()


@router.post("/{id}/singles", response=list[schemas.SingleOut])
def add_singles(request: HttpRequest, id: str, data: schemas.SinglesIn) -> Any:
    tournament, author = to_run(request, id)
    people = people_by_id(author.user, data.people, tournament)
    singles.add_singles(
        tournament, data.names, data.level, people=people, author=author, confirm=data.confirm
    )
    return list_singles(request, id)


@router.change("POST", "/{id}/teams")
def make_teams(tournament: Tournament, author: Author, data: schemas.TeamsIn) -> None:
    singles.make_teams(tournament, balanced=data.balanced, author=author)
