"""The director's desk, the clock, the tables and the log."""

import math

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.utils import timezone
from django.utils.translation import ngettext
from django.views.decorators.http import require_safe

from splinkscore.models import Stage, Tournament
from splinkscore.queries.tournaments import desk as queries
from splinkscore.queries.tournaments.entrants import entrant_lines
from splinkscore.queries.tournaments.log import log_lines
from splinkscore.services.tournaments import venue
from splinkscore.web.errors import ask_first
from splinkscore.web.feeds.snapshot import Part, Snapshot
from splinkscore.web.organise.decorators import action, for_organisers, locked
from splinkscore.web.organise.lookups import author, number_in
from splinkscore.web.tournaments.snapshots import banner_part, socket_path

LOG_PAGE = 100
QUEUE_SHOWN = 24


def desk_snapshot(tournament: Tournament) -> Snapshot:
    desk = queries.desk(tournament)

    def part(name: str, basis: object) -> Part:
        context = {"id": tournament.public_id, "desk": desk, "queue": desk.queued[:QUEUE_SHOWN]}
        return Part(f"organise/feeds/{name}.html", context | {"clock": clock}, basis)

    clock = queries.clock_of(tournament)
    parts = {
        "banner": banner_part(tournament, entrant_lines(tournament)),
        "counts": part(
            "counts", (desk.done, desk.matches, len(desk.playing), len(desk.queued), desk.decisions)
        ),
        "timer": part("timer", [clock]),
        "decisions": part(
            "decisions", (desk.stuck, desk.unsigned, desk.level, desk.drafts, desk.ties)
        ),
        "floor": part("floor", (desk.playing, desk.free_tables, desk.closed_tables)),
        "queue": part("queue", desk.queued),
    }
    return Snapshot(socket_path(tournament, "desk/"), tournament.version, parts)


@for_organisers
@require_safe
def desk(request: HttpRequest, tournament: Tournament) -> HttpResponse:
    stage = tournament.stages.exclude(status=Stage.Status.OVER).first()
    context = {
        "tournament": tournament,
        "tab": "desk",
        "live": desk_snapshot(tournament),
        "minutes": stage and queries.match_minutes(tournament, stage),
    }
    return render(request, "organise/desk.html", context)


@action("desk")
@locked
def clock(request: HttpRequest, tournament: Tournament) -> None:
    wanted, minutes = request.POST.get("action", ""), number_in(request, "minutes")
    ends, now = tournament.clock_ends_at, tournament.clock_paused_at or timezone.now()
    if wanted in ("start", "stop") and ends and ends > now:
        left = math.ceil((ends - now).total_seconds() / 60)
        question = ngettext(
            "The clock has %d minute left, which will be lost.",
            "The clock has %d minutes left, which will be lost.",
            left,
        )
        ask_first(request, question % left)
    venue.work_clock(tournament, wanted, minutes, author=author(request))


@action("desk")
def close_table(request: HttpRequest, tournament: Tournament, table: int, closed: int) -> None:
    venue.close_table(tournament, table, closed=bool(closed), author=author(request))


@for_organisers
@require_safe
def lots(request: HttpRequest, tournament: Tournament, number: int) -> HttpResponse:
    stage = get_object_or_404(tournament.stages, position=number - 1)
    ties = queries.open_ties(tournament, entrant_lines(tournament))
    level = next((tie.entrants for tie in ties if tie.stage == number), ())
    context = {"tournament": tournament, "tab": "desk", "stage": stage, "level": level}
    return render(request, "organise/lots.html", context)


@for_organisers
@require_safe
def log(request: HttpRequest, tournament: Tournament) -> HttpResponse:
    rounds = "rounds" in request.GET
    page = Paginator(log_lines(tournament, rounds=rounds), LOG_PAGE).get_page(
        request.GET.get("page")
    )
    context = {"tournament": tournament, "tab": "desk", "page": page, "rounds": rounds}
    return render(request, "organise/log.html", context)
