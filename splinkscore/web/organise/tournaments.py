"""Making a tournament, drawing it and deleting it."""

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from splinkscore.errors import Unusual
from splinkscore.games import DEFAULT_GAME
from splinkscore.models import Round, Tournament
from splinkscore.queries import listings
from splinkscore.queries.bracket import trees
from splinkscore.queries.entrants import entrant_lines
from splinkscore.queries.fixtures import preview_cards
from splinkscore.services import draws, tournaments
from splinkscore.web import access
from splinkscore.web.errors import confirmed
from splinkscore.web.forms import refusals_on
from splinkscore.web.organise.forms import DetailsForm, RulesForm
from splinkscore.web.organise.guard import for_organisers


@login_required
@require_safe
def dashboard(request: HttpRequest) -> HttpResponse:
    own = listings.tournaments().filter(organisers=access.signed_in(request))
    return render(request, "organise/dashboard.html", {"tournaments": own})


@login_required
def new(request: HttpRequest) -> HttpResponse:
    game, data = DEFAULT_GAME, request.POST or None
    form, rules = DetailsForm(game, data), RulesForm(game, data)
    if all([form.is_valid(), rules.is_valid()]):
        with refusals_on(rules):
            tournament = tournaments.create_tournament(
                access.signed_in(request),
                game,
                form.details(),
                rules.rules(),
                submission=form.cleaned_data["submission"],
            )
            return redirect("entrants", tournament.public_id)
    return render(request, "organise/new.html", {"form": form, "rules": rules})


@for_organisers
def details(request: HttpRequest, tournament: Tournament) -> HttpResponse:
    data = request.POST or None
    form = DetailsForm(tournament.game, data, tournament)
    rules = None if tournament.started else RulesForm(tournament.game, data, tournament)
    if all([form.is_valid(), rules is None or rules.is_valid()]):
        with refusals_on(rules or form):
            tournaments.update_tournament(
                tournament, form.details(), rules.rules() if rules else None
            )
            messages.success(request, _("Saved."))
            return redirect("details", tournament.public_id)
    context = {"tournament": tournament, "form": form, "rules": rules, "tab": "details"}
    return render(request, "organise/details.html", context)


@for_organisers
@require_safe
def draw(request: HttpRequest, tournament: Tournament) -> HttpResponse:
    entrants = entrant_lines(tournament)
    drawable = len(entrants) > 1 and not tournament.started
    cards = preview_cards(tournament.stages.get(), entrants) if drawable else []
    context = {
        "tournament": tournament,
        "tab": "draw",
        "entrants": len(entrants),
        "matches": sum(card.number is not None for card in cards),
        "rules": tournament.game.scoring.describe(tournament.options),
        "trees": trees(cards),
        "played": Round.objects.filter(match__fixture__stage__tournament=tournament).exists(),
    }
    return render(request, "organise/draw.html", context)


@for_organisers
@require_POST
def start(request: HttpRequest, tournament: Tournament) -> HttpResponse:
    draws.start_tournament(tournament)
    messages.success(request, _("The draw is made. Now get the scorekeepers’ tablets in."))
    return redirect("people", tournament.public_id)


@for_organisers
@require_POST
def undo_start(request: HttpRequest, tournament: Tournament) -> HttpResponse:
    draws.undo_start(tournament)
    return redirect("entrants", tournament.public_id)


@for_organisers
@require_POST
def delete(request: HttpRequest, tournament: Tournament) -> HttpResponse:
    if not confirmed(request):
        question = _("“%s” will be deleted with all its entrants and scores, for good.")
        raise Unusual([question % tournament.name])
    tournaments.delete_tournament(tournament)
    messages.success(request, _("“%s” is deleted.") % tournament.name)
    return redirect("dashboard")
