"""The draw: previewing, making, editing and publishing it."""

from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from splinkscore.errors import InvalidInput
from splinkscore.models import Fixture, Round, Tournament
from splinkscore.models.profiles import search_key
from splinkscore.queries.tournaments import planning
from splinkscore.queries.tournaments.entrants import entrant_lines
from splinkscore.queries.tournaments.fixtures import preview_stage_data
from splinkscore.queries.tournaments.next_stage import has_begun
from splinkscore.queries.tournaments.stages import stage_views, view_of
from splinkscore.services.tournaments import draws
from splinkscore.services.tournaments.stages import stage_specs
from splinkscore.web.edits import check_unchanged, fingerprint
from splinkscore.web.errors import confirmed
from splinkscore.web.organise.decorators import action, for_organisers, locked, render_tab
from splinkscore.web.organise.lookups import author, entrants_named


@for_organisers
@require_safe
def draw(request: HttpRequest, tournament: Tournament) -> HttpResponse:
    context = _made(tournament) if tournament.started else _previewed(tournament)
    context["seen"] = _state(tournament)
    return render_tab(request, tournament, "draw", "organise/draw.html", context)


def _state(tournament: Tournament) -> str:
    """A fingerprint of the draw or, before it is made, of the entrants and the stages."""
    if tournament.started:
        fixtures = Fixture.objects.filter(stage__tournament=tournament).order_by("pk")
        return fingerprint(list(fixtures.values_list("pk", "sources")))
    entrants = tournament.entrants.all()
    field = entrants.filter(checked_in=True) if tournament.check_in else entrants
    return fingerprint(list(field.values_list("pk", flat=True)), stage_specs(tournament))


def _check_as_seen(request: HttpRequest, tournament: Tournament) -> None:
    message = _("The draw has changed since this page showed it. Look at it again first.")
    check_unchanged(request, _state(tournament), message)


def _previewed(tournament: Tournament) -> dict[str, Any]:
    lines = [e for e in entrant_lines(tournament) if e.checked_in or not tournament.check_in]
    stages = list(tournament.stages.all())
    warnings, minutes = planning.outlook(tournament, stages, len(lines))
    return {
        "view": view_of(preview_stage_data(stages[0], lines), lines) if minutes else None,
        "entrants": len(lines),
        "stages": stages,
        "warnings": warnings,
        "length": minutes and planning.duration(minutes),
        "rules": tournament.game.scoring.describe(stages[0].match_options),
    }


def _made(tournament: Tournament) -> dict[str, Any]:
    lines = entrant_lines(tournament)
    if not (views := stage_views(tournament, lines, drafts=True)):
        return {"view": None}  # a mixer whose players left before the first match
    view = views[-1]
    stage, drawn = view.stage, {entrant for card in view.cards for entrant in card.entrants}
    if stage.format.mixes:  # whoever sits out can be swapped in
        drawn = {line for line in lines if line.drawn and not line.withdrawn}
    return {
        "view": view,
        "draft": any(card.draft for card in view.cards),
        "drawn": sorted(drawn, key=lambda entrant: search_key(entrant.name)),
        "can_redraw": stage.format.by_round or (stage.position and not has_begun(stage)),
        "played": Round.objects.filter(match__fixture__stage__tournament=tournament).exists(),
    }


@for_organisers
@require_POST
@locked
def start(request: HttpRequest, tournament: Tournament) -> HttpResponse:
    _check_as_seen(request, tournament)
    draws.start_tournament(tournament, author=author(request), confirm=confirmed(request))
    if tournament.draft_draws:
        return redirect("draw", tournament.public_id)
    if tournament.scorekeeper_links.filter(revoked_at=None).exists():
        return redirect("desk", tournament.public_id)
    if tournament.self_scoring:
        messages.success(request, _("The draw is made. Now hand out the players’ slips."))
    else:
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
@locked
def swap(request: HttpRequest, tournament: Tournament) -> str:
    _check_as_seen(request, tournament)
    named = entrants_named(tournament, request.POST.getlist("entrants"))
    if len(named) != 2:
        raise InvalidInput(_("Choose two different entrants who are in this draw."))
    draws.swap_entrants(*named, author=author(request), confirm=confirmed(request))
    return _("%(one)s and %(other)s have changed places.") % {"one": named[0], "other": named[1]}


@action("draw")
@locked
def draw_again(request: HttpRequest, tournament: Tournament) -> str:
    _check_as_seen(request, tournament)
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
