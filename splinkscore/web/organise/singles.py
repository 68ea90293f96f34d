"""Players who came alone, and making teams of them."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from splinkscore.models import Single, Tournament
from splinkscore.rosters import read_text
from splinkscore.services.tournaments import singles
from splinkscore.web.errors import ask_first, confirmed
from splinkscore.web.forms import refusals_on
from splinkscore.web.organise.decorators import action, for_organisers, render_tab
from splinkscore.web.organise.entrant_forms import SinglesForm
from splinkscore.web.organise.lookups import author, number_in
from splinkscore.web.people import chosen


@for_organisers
def index(request: HttpRequest, tournament: Tournament) -> HttpResponse:
    form = SinglesForm(tournament, request.POST or None)
    questions: list[str] = []
    if form.is_valid():
        with refusals_on(form, "names", questions):
            names = [e.name for e in read_text(form.cleaned_data["names"], team_size=1).entries]
            level, by = form.cleaned_data["level"], author(request)
            people = chosen(request, [("names", name) for name in names], tournament)
            singles.add_singles(
                tournament, names, level, people=people, author=by, confirm=confirmed(request)
            )
            return redirect("singles", tournament.public_id)
    waiting, levels = list(tournament.singles.all()), Single.Level.choices
    context = {"form": form, "questions": questions, "singles": waiting, "levels": levels}
    return render_tab(request, tournament, "entrants", "organise/singles.html", context)


@action("singles")
def change(request: HttpRequest, tournament: Tournament, single_id: str) -> None:
    single = get_object_or_404(tournament.singles, public_id=single_id)
    if "remove" in request.POST:
        ask_first(request, _("%s will be taken off the list.") % single.name)
        singles.remove_single(single)
    else:
        singles.rate_single(single, number_in(request, "level"))


@action("entrants")
def make_teams(request: HttpRequest, tournament: Tournament) -> str:
    balanced = "balanced" in request.POST
    made = len(singles.make_teams(tournament, balanced=balanced, author=author(request)))
    return ngettext("Made %d team.", "Made %d teams.", made) % made
