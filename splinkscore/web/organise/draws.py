"""The draw: previewing, making, editing and publishing it."""

from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from splinkscore.errors import Impossible
from splinkscore.models import Round, Tournament
from splinkscore.models.profiles import search_key
from splinkscore.queries import planning
from splinkscore.queries.entrants import entrant_lines
from splinkscore.queries.fixtures import preview_ledger
from splinkscore.queries.handover import has_begun
from splinkscore.queries.stages import stage_views, view_of
from splinkscore.services import draws
from splinkscore.web.errors import confirmed
from splinkscore.web.organise.guard import action, author, entrants_named, for_organisers


@for_organisers
@require_safe
def draw(request: HttpRequest, tournament: Tournament) -> HttpResponse:
    context = _made(tournament) if tournament.started else _previewed(tournament)
    return render(
        request, "organise/draw.html", context | {"tournament": tournament, "tab": "draw"}
    )


def _previewed(tournament: Tournament) -> dict[str, Any]:
    lines = [e for e in entrant_lines(tournament) if e.checked_in or not tournament.check_in]
    stages = list(tournament.stages.all())
    warnings, minutes = planning.outlook(tournament, stages, len(lines))
    return {
        "view": view_of(preview_ledger(stages[0], lines), lines) if minutes else None,
        "entrants": len(lines),
        "stages": stages,
        "warnings": warnings,
        "length": minutes and planning.duration(minutes),
        "rules": tournament.game.scoring.describe(stages[0].match_options),
    }


def _made(tournament: Tournament) -> dict[str, Any]:
    view = stage_views(tournament, entrant_lines(tournament), drafts=True)[-1]
    stage, drawn = view.stage, {entrant for card in view.cards for entrant in card.entrants}
    return {
        "view": view,
        "draft": any(card.draft for card in view.cards),
        "drawn": sorted(drawn, key=lambda entrant: search_key(entrant.name)),
        "can_redraw": stage.format.by_round or (stage.position and not has_begun(stage)),
        "played": Round.objects.filter(match__fixture__stage__tournament=tournament).exists(),
    }


@for_organisers
@require_POST
def start(request: HttpRequest, tournament: Tournament) -> HttpResponse:
    draws.start_tournament(tournament, author=author(request), confirm=confirmed(request))
    if tournament.draft_draws:
        return redirect("draw", tournament.public_id)
    if tournament.scorekeeper_links.filter(revoked_at=None).exists():
        return redirect("desk", tournament.public_id)
    messages.success(request, _("The draw is made. Now get the scorekeepers’ tablets in."))
    return redirect("people", tournament.public_id)


@action("entrants")
def undo_start(request: HttpRequest, tournament: Tournament) -> None:
    draws.undo_start(tournament, author=author(request), confirm=confirmed(request))


@action("desk")
def publish(request: HttpRequest, tournament: Tournament) -> str:
    draws.publish_draw(tournament, author=author(request))
    return _("The draw is published.")


@action("draw")
def swap(request: HttpRequest, tournament: Tournament) -> str:
    named = entrants_named(tournament, request.POST.getlist("entrants"))
    if len(named) != 2:
        raise Impossible(_("Choose two different entrants who are in this draw."))
    draws.swap_entrants(*named, author=author(request), confirm=confirmed(request))
    return _("%(one)s and %(other)s have changed places.") % {"one": named[0], "other": named[1]}


@action("draw")
def draw_again(request: HttpRequest, tournament: Tournament) -> str:
    draws.draw_again(tournament, author=author(request), confirm=confirmed(request))
    return _("Drawn again, from the results as they are now.")


@action("desk")
def lots(request: HttpRequest, tournament: Tournament, number: int) -> str:
    stage = get_object_or_404(tournament.stages, position=number - 1)
    in_order = "in_order" in request.POST
    level = entrants_named(tournament, request.POST.getlist("order" if in_order else "level"))
    by, confirm = author(request), confirmed(request)
    draws.draw_lots(stage, level, author=by, in_order=in_order, confirm=confirm)
    return _("The lots are recorded.")
