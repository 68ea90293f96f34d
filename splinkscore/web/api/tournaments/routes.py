"""Making, changing, starting, importing and exporting tournaments."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from ninja import Query, Router

from splinkscore.errors import ConfirmationNeeded
from splinkscore.games import get_game
from splinkscore.queries.tournaments import lists, planning
from splinkscore.rosters import MOST_ENTRANTS
from splinkscore.services.tournaments import draws
from splinkscore.services.tournaments import setup as tournament_setup
from splinkscore.services.tournaments.archive import import_tournament
from splinkscore.services.tournaments.archive.schema import Archive
from splinkscore.services.tournaments.setup import Rules
from splinkscore.services.tournaments.stages import StageSpec, set_stages
from splinkscore.web.api.auth import caller
from splinkscore.web.api.openapi import FILE_BODY, PRIVATE_READ, errors, file_answer
from splinkscore.web.api.schemas import DeletedOut, entries
from splinkscore.web.api.tournaments import desk
from splinkscore.web.api.tournaments import entrants as tournament_entrants
from splinkscore.web.api.tournaments.response import answer, to_run
from splinkscore.web.api.tournaments.schemas import (
    ChangesIn,
    ListedOut,
    StagesIn,
    SuggestionOut,
    TournamentIn,
    TournamentOut,
)
from splinkscore.web.tournaments.downloads import WORKBOOK, download

router = Router(tags=["tournaments"])


@router.get("", response=list[ListedOut])
def list_own(request: HttpRequest) -> list[dict[str, Any]]:
    own = lists.tournaments().filter(organisers=caller(request).user)
    return [{"id": t.public_id, "name": t.name, "date": t.date, "status": t.status} for t in own]


@router.post("", response=TournamentOut)
def create(request: HttpRequest, data: TournamentIn) -> TournamentOut:
    game, entrants = get_game(data.game), entries(data.entrants)
    specs = [StageSpec.usual(game)] if data.stages is None else [s.spec() for s in data.stages]
    team_size = data.team_size or (len(entrants[0].players) if entrants else game.team_sizes[0])
    tournament = tournament_setup.create_tournament(
        caller(request).user,
        game,
        data.model_dump(include=set(ChangesIn.model_fields)),
        Rules(team_size=team_size, options=data.options, stages=specs),
        entrants=entrants,
        submission=data.submission,
    )
    return answer(request, tournament.public_id)


@router.post("/import", response=TournamentOut, openapi_extra=FILE_BODY)
def import_file(request: HttpRequest) -> TournamentOut:
    """The body is an exported `tournament.json`, plain or gzipped."""
    return answer(request, import_tournament(caller(request).user, request.body).public_id)


@router.get("/{id}", response=TournamentOut)
def get_tournament(request: HttpRequest, id: str) -> TournamentOut:
    return answer(request, id)


@router.patch("/{id}", response=TournamentOut)
def change(request: HttpRequest, id: str, data: ChangesIn) -> TournamentOut:
    tournament, author = to_run(request, id)
    tournament_setup.update_tournament(
        tournament, data.model_dump(exclude_unset=True), author=author
    )
    return answer(request, id)


@router.delete("/{id}", response=DeletedOut)
def delete(request: HttpRequest, id: str, confirm: bool = False) -> dict[str, str]:
    tournament, _author = to_run(request, id)
    if not confirm:
        raise ConfirmationNeeded([_("This deletes the tournament for good. Add ?confirm=true.")])
    tournament_setup.delete_tournament(tournament)
    return {"deleted": id}


@router.put("/{id}/stages", response=TournamentOut)
def plan_stages(request: HttpRequest, id: str, data: StagesIn) -> TournamentOut:
    tournament, author = to_run(request, id)
    set_stages(tournament, [stage.spec() for stage in data.stages], author=author)
    return answer(request, id)


@router.get("/{id}/suggestions", response=list[SuggestionOut], openapi_extra=PRIVATE_READ)
def suggest(
    request: HttpRequest,
    id: str,
    tables: int = Query(ge=1, le=MOST_ENTRANTS),  # type: ignore[type-arg]
    hours: float = Query(gt=0, le=1000),  # type: ignore[type-arg]
    entrants: int | None = Query(None, ge=2, le=MOST_ENTRANTS),  # type: ignore[type-arg]
    sides: int | None = Query(None, ge=2, le=12),  # type: ignore[type-arg]
) -> list[dict[str, Any]]:
    """Chains of stages, best first, each with its length."""
    tournament, _author = to_run(request, id)
    count, sides = entrants or tournament.entrants.count(), sides or tournament.game.table_size
    return [
        {
            "stages": [
                {"format": s.format.key, "takes": s.takes, **s.settings} for s in found.chain
            ],
            **{name: getattr(found, name) for name in ("minutes", "matches_each", "fits")},
        }
        for found in planning.suggestions(
            tournament, max(count, 2), tables=tables, hours=hours, sides=sides
        )
    ]


@router.post("/{id}/start", response=TournamentOut)
def start(request: HttpRequest, id: str) -> TournamentOut:
    tournament, author = to_run(request, id)
    draws.start_tournament(tournament, author=author)
    return answer(request, id)


@router.post("/{id}/start/undo", response=TournamentOut)
def undo_start(request: HttpRequest, id: str) -> TournamentOut:
    tournament, author = to_run(request, id)
    draws.undo_start(tournament, author=author)
    return answer(request, id)


@router.get(
    "/{id}/export/{file}",
    response=Archive,
    openapi_extra=file_answer("text/csv", WORKBOOK, "application/gzip") | errors(also=[403, 409]),
)
def export(request: HttpRequest, id: str, file: str) -> HttpResponse:
    """`tournament.json` or `.xlsx`; or `entrants`, `rounds` or `standings`, `.csv` or `.xlsx`."""
    return download(to_run(request, id)[0], file)


router.add_router("", tournament_entrants.router)
router.add_router("", desk.router)
