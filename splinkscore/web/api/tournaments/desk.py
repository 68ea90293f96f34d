"""What a director does during play."""

from typing import Any

from django.http import HttpRequest
from django.shortcuts import get_object_or_404
from django.utils import timezone
from ninja import Router

from splinkscore.queries.tournaments.desk import desk
from splinkscore.queries.tournaments.log import log_lines
from splinkscore.services.tournaments import draws, rulings, venue
from splinkscore.web.api.openapi import PRIVATE_READ
from splinkscore.web.api.tournaments import schemas
from splinkscore.web.api.tournaments.response import answer, to_run
from splinkscore.web.api.tournaments.schemas import TournamentOut
from splinkscore.web.organise.lookups import entrants_named, fixture_of
from splinkscore.web.sharing import share

router = Router(tags=["the day"])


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
def get_log(request: HttpRequest, id: str) -> list[dict[str, Any]]:
    return [line._asdict() for line in log_lines(to_run(request, id)[0])]


@router.post("/{id}/publish", response=TournamentOut)
def publish(request: HttpRequest, id: str) -> TournamentOut:
    tournament, author = to_run(request, id)
    draws.publish_draw(tournament, author=author)
    return answer(request, id)


@router.post("/{id}/swap", response=TournamentOut)
def swap(request: HttpRequest, id: str, data: schemas.SwapIn) -> TournamentOut:
    tournament, author = to_run(request, id)
    one, other = entrants_named(tournament, data.entrants)
    draws.swap_entrants(one, other, author=author)
    return answer(request, id)


@router.post("/{id}/redraw", response=TournamentOut)
def draw_again(request: HttpRequest, id: str) -> TournamentOut:
    tournament, author = to_run(request, id)
    draws.draw_again(tournament, author=author)
    return answer(request, id)


@router.post("/{id}/stages/{stage}/lots", response=TournamentOut)
def draw_lots(request: HttpRequest, id: str, stage: int, data: schemas.LotsIn) -> TournamentOut:
    tournament, author = to_run(request, id)
    row = get_object_or_404(tournament.stages, position=stage - 1)
    level = entrants_named(tournament, data.entrants)
    draws.draw_lots(row, level, author=author, in_order=data.in_order, confirm=data.confirm)
    return answer(request, id)


@router.put("/{id}/fixtures/{fixture}/no-shows", response=TournamentOut)
def no_shows(request: HttpRequest, id: str, fixture: int, data: schemas.NamedIn) -> TournamentOut:
    """Those who did not come. An empty list takes it back."""
    tournament, author = to_run(request, id)
    row, absent = fixture_of(tournament, fixture), entrants_named(tournament, data.entrants)
    rulings.set_no_shows(row, absent, author=author, confirm=data.confirm)
    return answer(request, id)


@router.put("/{id}/fixtures/{fixture}/ruling", response=TournamentOut)
def ruling(request: HttpRequest, id: str, fixture: int, data: schemas.NamedIn) -> TournamentOut:
    """All its sides, or those who are level, best first. An empty list takes it back."""
    tournament, author = to_run(request, id)
    row, order = fixture_of(tournament, fixture), entrants_named(tournament, data.entrants)
    rulings.rule(row, order, author=author, confirm=data.confirm)
    return answer(request, id)


@router.post("/{id}/fixtures/{fixture}/sign-off", response=TournamentOut)
def sign_off(
    request: HttpRequest, id: str, fixture: int, data: schemas.Confirmable
) -> TournamentOut:
    tournament, author = to_run(request, id)
    rulings.sign_off(fixture_of(tournament, fixture), author=author, confirm=data.confirm)
    return answer(request, id)


@router.put("/{id}/fixtures/{fixture}/table", response=TournamentOut)
def move_match(request: HttpRequest, id: str, fixture: int, data: schemas.MoveIn) -> TournamentOut:
    tournament, author = to_run(request, id)
    venue.move_match(fixture_of(tournament, fixture), data.table, author=author)
    return answer(request, id)


@router.put("/{id}/tables/{table}", response=TournamentOut)
def close_table(request: HttpRequest, id: str, table: int, data: schemas.TableIn) -> TournamentOut:
    tournament, author = to_run(request, id)
    venue.close_table(tournament, table, closed=data.closed, author=author)
    return answer(request, id)


@router.post("/{id}/clock", response=TournamentOut)
def work_clock(request: HttpRequest, id: str, data: schemas.ClockIn) -> TournamentOut:
    tournament, author = to_run(request, id)
    venue.work_clock(tournament, data.action, data.minutes, author=author)
    return answer(request, id)
