"""Choosing the format: a suggested one, or stage by stage."""

from dataclasses import replace
from typing import Any

from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from splinkscore.brackets.formats import FORMATS
from splinkscore.brackets.formats.base import Format
from splinkscore.errors import InvalidInput
from splinkscore.models import Tournament
from splinkscore.queries.tournaments import planning
from splinkscore.services.tournaments.setup import Rules, update_tournament
from splinkscore.services.tournaments.stages import MOST_STAGES, StageSpec, set_stages, stage_specs
from splinkscore.web.edits import check_unchanged, fingerprint
from splinkscore.web.errors import ask_first, confirmed
from splinkscore.web.forms import refusals_on
from splinkscore.web.organise.decorators import action, for_organisers, locked, render_tab
from splinkscore.web.organise.lookups import author, number_in
from splinkscore.web.organise.stage_forms import PlannerForm, StageForm


@for_organisers
@require_safe
def index(request: HttpRequest, tournament: Tournament) -> HttpResponse:
    stages, count = list(tournament.stages.all()), tournament.entrants.count()
    planner = PlannerForm(tournament, count, request.GET or None)
    found = planning.suggestions(tournament, **planner.cleaned_data) if planner.is_valid() else []
    warnings, minutes = planning.outlook(tournament, stages, count)
    rules = tournament.game.scoring.describe
    context = {
        "stages": [(s, [*planning.describe(s.plan), *rules(s.match_options)]) for s in stages],
        "next_number": len(stages) + 1
        if len(stages) < MOST_STAGES and not stages[0].format.mixes
        else None,
        "warnings": warnings,
        "length": minutes and planning.duration(minutes),
        "count": count,
        "planner": planner,
        "suggestions": [
            (each, planning.duration(each.minutes), [(s, planning.describe(s)) for s in each.chain])
            for each in found
        ],
    }
    return render_tab(request, tournament, "draw", "organise/format.html", context)


@action("format")
def adopt(request: HttpRequest, tournament: Tournament) -> str:
    planner, choice = PlannerForm(tournament, 0, request.POST), number_in(request, "choice")
    found = planning.suggestions(tournament, **planner.cleaned_data) if planner.is_valid() else []
    if not 1 <= choice <= len(found):
        raise InvalidInput(_("Ask for suggestions again, and choose one of them."))
    stages = list(tournament.stages.all())
    usual = StageSpec.usual(tournament.game)
    if [(s.format_key, s.settings, s.options, s.final_options) for s in stages] != [
        (usual.format, FORMATS[usual.format].clean(usual.settings), {}, {})
    ]:
        question = _("This will replace the format that you set up: %s.")
        ask_first(request, question % ", ".join(map(str, stages)))
    tables, by = int(planner.cleaned_data["tables"]), author(request)
    with transaction.atomic():
        set_stages(tournament, [StageSpec.of_plan(s) for s in found[choice - 1].chain], author=by)
        update_tournament(tournament, {"table_count": tables}, author=by)
    return _("That is the format now. Tables in the room: %d.") % tables


@for_organisers
@locked
def edit(request: HttpRequest, tournament: Tournament, number: int) -> HttpResponse:
    """Edits a stage, or adds one if `number` is one more than the last stage's."""
    specs = stage_specs(tournament)
    if not 1 <= number <= len(specs) + 1:
        raise Http404
    spec = (
        specs[number - 1]
        if number <= len(specs)
        else replace(StageSpec.usual(tournament.game), takes=4)
    )
    drawn = any(stage.drawn for stage in tournament.stages.filter(position=number - 1))
    format_ = FORMATS.get("" if drawn else request.GET.get("format", ""), FORMATS[spec.format])
    form = StageForm(tournament, format_, spec, number == 1, request.POST or None, drawn=drawn)
    seen = fingerprint([each.format for each in specs])
    if form.is_valid():
        message = _("The stages have changed meanwhile. Look at this one again, then save it.")
        check_unchanged(request, seen, message)
        with refusals_on(form):
            specs[number - 1 : number] = [form.spec()]
            confirm = confirmed(request) or not drawn
            if format_.mixes and not tournament.entrants.exists():  # its players enter alone
                rules = Rules(team_size=1, options=tournament.options, stages=specs)
                update_tournament(tournament, {}, rules, author=author(request))
            set_stages(tournament, specs, author=author(request), confirm=confirm)
            return redirect("desk" if drawn else "format", tournament.public_id)
    context = {
        "number": number,
        "form": form,
        "formats": _offered(tournament, len(specs) == number == 1),
        "seen": seen,
    }
    return render_tab(request, tournament, "draw", "organise/stage.html", context)


def _offered(tournament: Tournament, only_stage: bool) -> list[Format[Any]]:
    has_pairs = 2 in tournament.game.team_sizes
    return [each for each in FORMATS.values() if not each.mixes or (has_pairs and only_stage)]


@action("format")
@locked
def remove(request: HttpRequest, tournament: Tournament, number: int) -> None:
    if stage := tournament.stages.filter(position=number - 1).first():
        question = _("Stage %(number)d, “%(name)s”, will be removed with its settings.")
        ask_first(request, question % {"number": number, "name": stage})
    specs = [spec for at, spec in enumerate(stage_specs(tournament), 1) if at != number]
    specs[:1] = [replace(spec, takes=None) for spec in specs[:1]]
    set_stages(tournament, specs, author=author(request))
