"""The list of entrants and their seeds."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.decorators.http import require_POST
from django_htmx.middleware import HtmxDetails

from splinkscore.models import Tournament
from splinkscore.queries.entrants import entrant_lines
from splinkscore.rosters import read_text
from splinkscore.services import entrants
from splinkscore.web.errors import confirmed
from splinkscore.web.forms import refusals_on
from splinkscore.web.organise.forms import EntrantForm, PasteForm
from splinkscore.web.organise.guard import for_organisers


@for_organisers
def index(request: HttpRequest, tournament: Tournament) -> HttpResponse:
    form = PasteForm(tournament, request.POST or None)
    questions: list[str] = []
    if form.is_valid():
        with refusals_on(form, "lines", questions):
            _add(request, tournament, form.cleaned_data["lines"])
            return redirect("entrants", tournament.public_id)
    context = {
        "tournament": tournament,
        "tab": "entrants",
        "form": form,
        "questions": questions,
        "entrants": entrant_lines(tournament),
    }
    return render(request, "organise/entrants.html", context)


@for_organisers
def edit(request: HttpRequest, tournament: Tournament, entrant_id: str) -> HttpResponse:
    entrant = get_object_or_404(tournament.entrants, public_id=entrant_id)
    form = EntrantForm(entrant, request.POST or None)
    if form.is_valid():
        with refusals_on(form):
            entrants.edit_entrant(entrant, form.entry())
            return redirect("entrants", tournament.public_id)
    context = {"tournament": tournament, "tab": "entrants", "entrant": entrant, "form": form}
    return render(request, "organise/entrant.html", context)


@for_organisers
@require_POST
def move(request: HttpRequest, tournament: Tournament, entrant_id: str, seed: int) -> HttpResponse:
    entrants.move_entrant(get_object_or_404(tournament.entrants, public_id=entrant_id), seed)
    return _seeds(request, tournament)


@for_organisers
@require_POST
def remove(request: HttpRequest, tournament: Tournament, entrant_id: str) -> HttpResponse:
    entrants.remove_entrant(get_object_or_404(tournament.entrants, public_id=entrant_id))
    return _seeds(request, tournament)


@for_organisers
@require_POST
def shuffle(request: HttpRequest, tournament: Tournament) -> HttpResponse:
    entrants.shuffle_entrants(tournament)
    return _seeds(request, tournament)


def _add(request: HttpRequest, tournament: Tournament, text: str) -> None:
    roster = read_text(text, team_size=tournament.team_size)
    added = len(entrants.add_entrants(tournament, roster.entries, confirm=confirmed(request)))
    messages.success(request, ngettext("Added %d entrant.", "Added %d entrants.", added) % added)
    if skipped := len(roster.entries) - added:
        messages.info(request, _("Already entered, so left out: %d.") % skipped)
    for warning in roster.warnings:
        messages.info(request, warning)


def _seeds(request: HttpRequest, tournament: Tournament) -> HttpResponse:
    if not HtmxDetails(request):
        return redirect("entrants", tournament.public_id)
    context = {"tournament": tournament, "entrants": entrant_lines(tournament)}
    return render(request, "organise/entrants.html#seeds", context)
