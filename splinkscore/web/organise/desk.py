"""The director's desk, the clock, the tables and the log."""

import math
from collections import Counter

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
from splinkscore.queries.tournaments.overview import Overview, overview_of
from splinkscore.services.tournaments import venue
from splinkscore.web.errors import ask_first
from splinkscore.web.feeds.snapshot import Detail, Part, Snapshot
from splinkscore.web.feeds.windows import PAGE, View
from splinkscore.web.organise.decorators import action, for_organisers, locked, render_tab
from splinkscore.web.organise.lookups import author, number_in
from splinkscore.web.organise.plans import day_end_context
from splinkscore.web.tournaments.snapshots import announcement_part, banner_part, snapshot

LOG_PAGE = 100
QUEUE_SHOWN = 24


def desk_snapshot(overview: Overview, view: View) -> Snapshot:
    desk, public_id = queries.desk_in(overview), overview.tournament.public_id

    def part(name: str, **context: object) -> Part:
        return Part(f"organise/feeds/{name}.html", context | {"id": public_id})

    playing, free = view.window("tables", desk.playing), view.window("free", desk.free_tables)
    lines = [(public_id, *line) for line in playing]
    due = Counter(int(line.due_at.timestamp()) for line in desk.playing if line.due_at)
    counts = {"playing": len(desk.playing), "waiting": len(desk.queued), "due": dict(due)}
    to_decide = [
        *((card, "") for card in (*desk.unsigned, *desk.level)),
        *desk.stuck,
    ]
    parts = {
        "banner": banner_part(overview),
        "announcement": announcement_part(overview),
        "counts": part(
            "counts", **counts, decisions=desk.decisions, done=desk.done, all=desk.matches
        ),
        "break": part("break", held=overview.tournament.calls_held),
        "timer": part("timer", clock=queries.clock_of(overview.tournament)),
        "decisions": part(
            "decisions",
            drafts=desk.drafts[:1],
            ties=desk.ties,
            disputes=desk.disputes,
            matches=view.window("decisions", to_decide),
        ),
        "floor": Part(
            "organise/feeds/floor.html",
            {
                "id": public_id,
                "lines": lines,
                "playing": playing,
                "free": free,
                "closed": desk.closed_tables,
            },
            (playing.shape, free, desk.closed_tables),
            {line[1].id: Detail("organise/feeds/playing.html", "line", line) for line in lines},
        ),
        "queue": part("queue", queue=desk.queued[:QUEUE_SHOWN], all=len(desk.queued)),
    }
    # A match that is queued or needs a decision can have its scores changed too.
    cards = [
        *(card for card, _due_at in playing),
        *desk.queued[:QUEUE_SHOWN],
        *(c for c, _why in to_decide),
        *(card for _dispute, _name, card in desk.disputes),
    ]
    return snapshot(overview, view, "desk/", parts, cards)


@for_organisers
@require_safe
def desk(request: HttpRequest, tournament: Tournament) -> HttpResponse:
    stage = tournament.stages.exclude(status=Stage.Status.OVER).first()
    overview = overview_of(tournament.public_id)
    context = {
        "live": desk_snapshot(overview, View(request.GET.urlencode())),
        "searchable": len(overview.called) > PAGE or len(overview.queued) > QUEUE_SHOWN,
        "minutes": stage and queries.match_minutes(tournament, stage),
        **day_end_context(tournament),
    }
    return render_tab(request, tournament, "desk", "organise/desk.html", context)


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
    ties = queries.open_ties(list(tournament.stages.all()), entrant_lines(tournament))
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
