"""What a director does during play."""

from typing import Any

from django.http import HttpRequest
from django.shortcuts import get_object_or_404
from django.utils import timezone

from splinkscore.models import Tournament
from splinkscore.queries.tournaments.desk import desk
from splinkscore.queries.tournaments.log import log_lines
from splinkscore.services.author import Author
from splinkscore.services.tournaments import draws, rulings, venue
from splinkscore.web.api.openapi import PRIVATE_READ
from splinkscore.web.api.tournaments import schemas
from splinkscore.web.api.tournaments.response import to_run, tournament_router
from splinkscore.web.organise.lookups import entrants_named, fixture_of
from splinkscore.web.sharing import share

router = tournament_router("the day")


@router.get("/{id}/desk", response=schemas.DeskOut, openapi_extra=PRIVATE_READ)
def get_desk(request: HttpRequest, id: str) -> dict[str, Any]:
    """What is playing, waiting or overdue, and what needs a decision, by fixture id."""
    tournament, _author = to_run(request, id)
    now, found, key = timezone.now(), desk(tournament), tournament.sign_up_key
    lists = ("queued", "unsigned", "level", "drafts")
    return {
        "playing": [card.pk for card, _due_at in found.playing],
        "overdue": [card.pk for card, due_at in found.playing if due_at and due_at < now],
        **{name: [card.pk for card in getattr(found, name)] for name in lists},
        "stuck": [{"fixture": card.pk, "reason": reason} for card, reason in found.stuck],
        "ties": [
            {"stage": t.stage, "entrants": [e.public_id for e in t.entrants]} for t in found.ties
        ],
        "free_tables": found.free_tables,
        "sign_up_url": share(request, tournament.sign_up_path).url if key else None,
    }


@router.get("/{id}/log", response=list[schemas.LogLineOut], openapi_extra=PRIVATE_READ)
def get_log(request: HttpRequest, id: str) -> Any:
    return log_lines(to_run(request, id)[0])


@router.change("POST", "/{id}/publish")
def publish(tournament: Tournament, author: Author) -> None:
    draws.publish_draw(tournament, author=author)


@router.change("POST", "/{id}/swap")
def swap(tournament: Tournament, author: Author, data: schemas.SwapIn) -> None:
    one, other = entrants_named(tournament, data.entrants)
    draws.swap_entrants(one, other, author=author)


@router.change("POST", "/{id}/redraw")
def draw_again(tournament: Tournament, author: Author) -> None:
    draws.draw_again(tournament, author=author)


@router.change("POST", "/{id}/stages/{stage}/lots")
def draw_lots(tournament: Tournament, author: Author, stage: int, data: schemas.LotsIn) -> None:
    row = get_object_or_404(tournament.stages, position=stage - 1)
    level = entrants_named(tournament, data.entrants)
    draws.draw_lots(row, level, author=author, in_order=data.in_order, confirm=data.confirm)


@router.change("PUT", "/{id}/fixtures/{fixture}/no-shows")
def no_shows(tournament: Tournament, author: Author, fixture: int, data: schemas.NamedIn) -> None:
    """Those who did not come. An empty list takes it back."""
    row, absent = fixture_of(tournament, fixture), entrants_named(tournament, data.entrants)
    rulings.set_no_shows(row, absent, author=author, confirm=data.confirm)


@router.change("PUT", "/{id}/fixtures/{fixture}/ruling")
def ruling(tournament: Tournament, author: Author, fixture: int, data: schemas.NamedIn) -> None:
    """All its sides, or those who are level, best first. An empty list takes it back."""
    row, order = fixture_of(tournament, fixture), entrants_named(tournament, data.entrants)
    rulings.rule(row, order, author=author, confirm=data.confirm)


@router.change("POST", "/{id}/fixtures/{fixture}/sign-off")
def sign_off(
    tournament: Tournament, author: Author, fixture: int, data: schemas.Confirmable
) -> None:
    rulings.sign_off(fixture_of(tournament, fixture), author=author, confirm=data.confirm)


@router.change("PUT", "/{id}/fixtures/{fixture}/table")
def move_match(tournament: Tournament, author: Author, fixture: int, data: schemas.MoveIn) -> None:
    venue.move_match(fixture_of(tournament, fixture), data.table, author=author)


@router.change("PUT", "/{id}/tables/{table}")
def close_table(tournament: Tournament, author: Author, table: int, data: schemas.TableIn) -> None:
    venue.close_table(tournament, table, closed=data.closed, author=author)


@router.change("POST", "/{id}/clock")
def work_clock(tournament: Tournament, author: Author, data: schemas.ClockIn) -> None:
    venue.work_clock(tournament, data.action, data.minutes, author=author)
