"""Making, changing, starting, importing and exporting tournaments."""

from typing import Any

from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from ninja import Query

from splinkscore.bounds import Text
from splinkscore.brackets.formats.mixer import Mixer
from splinkscore.errors import ConfirmationNeeded
from splinkscore.games import get_game
from splinkscore.models import Tournament
from splinkscore.queries.tournaments import lists, planning
from splinkscore.rosters import MOST_ENTRANTS
from splinkscore.services.author import Author
from splinkscore.services.locks import lock_tournament
from splinkscore.services.tournaments import draws, setup
from splinkscore.services.tournaments.archive import import_tournament
from splinkscore.services.tournaments.archive.replacing import replace_tournament
from splinkscore.services.tournaments.archive.schema import Archive
from splinkscore.services.tournaments.stages import StageSpec, set_stages
from splinkscore.web.access import signed_in
from splinkscore.web.api.auth import caller
from splinkscore.web.api.openapi import FILE_BODY, PRIVATE_READ, errors, file_answer
from splinkscore.web.api.schemas import DeletedOut, entries
from splinkscore.web.api.tournaments import afterwards, desk, event, mixers, plans, players, schemas
from splinkscore.web.api.tournaments import entrants as tournament_entrants
from splinkscore.web.api.tournaments.response import answer, to_run, tournament_router
from splinkscore.web.api.tournaments.schemas import TournamentOut
from splinkscore.web.tournaments.downloads import WORKBOOK, download

router = tournament_router("tournaments")


@router.get("", response=list[schemas.ListedOut])
def list_own(request: HttpRequest) -> Any:
    return lists.tournaments().filter(organisers=caller(request).user)


@router.post("", response=TournamentOut)
def create(request: HttpRequest, data: schemas.TournamentIn) -> TournamentOut:
    game, entrants = get_game(data.game), entries(data.entrants, caller(request).user)
    specs = [StageSpec.usual(game)] if data.stages is None else [s.spec() for s in data.stages]
    usual = 1 if any(spec.format == Mixer.key for spec in specs) else game.team_sizes[0]
    team_size = data.team_size or (len(entrants[0].players) if entrants else usual)
    tournament = setup.create_tournament(
        caller(request).user,
        game,
        data.model_dump(include=set(schemas.ChangesIn.model_fields)),
        setup.Rules(team_size=team_size, options=data.options, stages=specs),
        entrants=entrants,
        submission=data.submission,
    )
    return answer(request, tournament.public_id)


@router.post("/import", response=TournamentOut, openapi_extra=FILE_BODY | errors(also=[403, 404]))
def import_file(request: HttpRequest, replace: Text | None = None) -> TournamentOut:
    """The body is an exported `tournament.json`, plain or gzipped.

    It makes a new tournament, unless `replace` is the id of one of yours.
    """
    if replace is not None:
        replace_tournament(to_run(request, replace)[0], signed_in(request), request.body)
        return answer(request, replace)
    return answer(request, import_tournament(caller(request).user, request.body).public_id)


@router.get("/{id}", response=TournamentOut)
def get_tournament(request: HttpRequest, id: str) -> TournamentOut:
    return answer(request, id)


@router.change("PATCH", "/{id}")
def change(tournament: Tournament, author: Author, data: schemas.ChangesIn) -> None:
    setup.update_tournament(tournament, data.model_dump(exclude_unset=True), author=author)


@router.delete("/{id}", response=DeletedOut)
def delete(request: HttpRequest, id: str, confirm: bool = False) -> dict[str, str]:
    tournament, _author = to_run(request, id)
    if not confirm:
        raise ConfirmationNeeded([_("This deletes the tournament for good. Add ?confirm=true.")])
    setup.delete_tournament(tournament)
    return {"deleted": id}


@router.change("PUT", "/{id}/stages")
@transaction.atomic
def plan_stages(tournament: Tournament, author: Author, data: schemas.StagesIn) -> None:
    """A stage that is drawn may differ in what has not been played."""
    drawn = {row.position: row for row in lock_tournament(tournament).stages.all() if row.drawn}
    specs = [stage.spec(drawn.get(at)) for at, stage in enumerate(data.stages)]
    set_stages(tournament, specs, author=author, confirm=data.confirm)


@router.get("/{id}/suggestions", response=list[schemas.SuggestionOut], openapi_extra=PRIVATE_READ)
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


@router.change("POST", "/{id}/start")
def start(tournament: Tournament, author: Author) -> None:
    draws.start_tournament(tournament, author=author)


@router.change("POST", "/{id}/start/undo")
def undo_start(tournament: Tournament, author: Author) -> None:
    draws.undo_start(tournament, author=author)


@router.get(
    "/{id}/export/{file}",
    response=Archive,
    openapi_extra=file_answer("text/csv", WORKBOOK, "application/gzip") | errors(also=[403, 409]),
)
def export(request: HttpRequest, id: str, file: str) -> HttpResponse:
    """`tournament.json` or `.xlsx`; or `entrants`, `rounds`, `standings` or `waiting`, as `.csv`
    or `.xlsx`."""
    return download(to_run(request, id)[0], file)


router.add_router("", tournament_entrants.router)
router.add_router("", event.router)
router.add_router("", afterwards.router)
router.add_router("", desk.router)
router.add_router("", mixers.router)
router.add_router("", players.router)
router.add_router("", plans.router)
