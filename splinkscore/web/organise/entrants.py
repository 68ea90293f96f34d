"""The list of entrants: seeds, check-in, and what can happen to one of them."""

from collections.abc import Sequence

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.decorators.http import require_POST

from splinkscore.models import Entrant, Tournament
from splinkscore.queries.tournaments.entrants import entrant_lines
from splinkscore.queries.tournaments.places import places_in
from splinkscore.rosters import RosterEntry, read_text
from splinkscore.services.tournaments import absences, entrants
from splinkscore.services.tournaments.entrant_edits import edit_entrant
from splinkscore.web.edits import fingerprint
from splinkscore.web.errors import ask_first, confirmed
from splinkscore.web.forms import refusals_on
from splinkscore.web.organise.decorators import (
    action,
    for_organisers,
    locked,
    render_tab,
    with_records_locked,
)
from splinkscore.web.organise.entrant_forms import EntrantForm, PasteForm, SubstituteForm
from splinkscore.web.organise.lookups import author
from splinkscore.web.people import chosen, with_chosen
from splinkscore.web.sharing import share


@for_organisers
def index(request: HttpRequest, tournament: Tournament) -> HttpResponse:
    form = PasteForm(tournament, request.POST or None)
    questions: list[str] = []
    if form.is_valid():
        with refusals_on(form, "lines", questions):
            roster = read_text(form.cleaned_data["lines"], team_size=tournament.team_size)
            save_roster(request, tournament, roster.entries)
            for warning in roster.warnings:
                messages.info(request, warning)
            return redirect("entrants", tournament.public_id)
    lines = entrant_lines(tournament, reveal=True)
    places, singles = places_in(tournament), tournament.singles.count()
    shown = fingerprint(sorted(line.public_id for line in lines), singles, places.waiting)
    context = {
        "entrants": lines,
        "places": places,
        "shown": shown,
        "behind": request.GET.get("shown", shown) != shown,
        "here": sum(line.checked_in for line in lines),
        "form": form,
        "questions": questions,
        "singles": singles,
        "waiting_list": tournament.sign_ups.waiting(),
        "sign_up_link": tournament.sign_up and share(request, tournament.sign_up_path),
    }
    return render_tab(request, tournament, "entrants", "organise/entrants.html", context)


def save_roster(
    request: HttpRequest, tournament: Tournament, entries: Sequence[RosterEntry]
) -> None:
    by, confirm = author(request), confirmed(request)
    entries = with_chosen(request, entries, "lines", tournament)
    added = len(absences.enter_now(tournament, entries, author=by, confirm=confirm))
    messages.success(request, ngettext("Added %d entrant.", "Added %d entrants.", added) % added)
    if skipped := len(entries) - added:
        messages.info(request, _("Already entered, so left out: %d.") % skipped)


@for_organisers
@with_records_locked
@locked
def edit(request: HttpRequest, tournament: Tournament, entrant_id: str) -> HttpResponse:
    entrant = _entrant(tournament, entrant_id)
    form = EntrantForm(entrant, request.POST or None)
    if form.is_valid():
        with refusals_on(form, renamed={"table": "pinned_table"}):
            changes = form.changes()
            typed = [(f"player_{at}", name) for at, name in enumerate(changes["players"])]
            changes["people"] = chosen(request, typed, tournament)
            edit_entrant(entrant, changes, author=author(request), confirm=confirmed(request))
            return redirect("entrants", tournament.public_id)
    return _entrant_page(request, entrant, form, SubstituteForm(entrant))


@for_organisers
@require_POST
def substitute(request: HttpRequest, tournament: Tournament, entrant_id: str) -> HttpResponse:
    entrant = _entrant(tournament, entrant_id)
    form = SubstituteForm(entrant, request.POST)
    if form.is_valid():
        with refusals_on(form, "name"):
            [person] = chosen(request, [("name", form.cleaned_data["name"])], tournament)
            by, confirm = author(request), confirmed(request)
            absences.substitute(
                entrant, **form.cleaned_data, person=person, author=by, confirm=confirm
            )
            messages.success(request, _("%s plays from now on.") % form.cleaned_data["name"])
            return redirect("entrants", tournament.public_id)
    return _entrant_page(request, entrant, EntrantForm(entrant), form)


@action("entrants")
def withdraw(request: HttpRequest, tournament: Tournament, entrant_id: str) -> str:
    entrant = _entrant(tournament, entrant_id)
    if absences.withdraw(entrant, author=author(request), confirm=confirmed(request)):
        message = _(
            "%s is withdrawn having played under half, so the standings leave out their results. "
            "You can undo that on their page."
        )
        return message % entrant
    return _("%s is withdrawn. You can undo that on their page.") % entrant


@action("entrants")
def reinstate(request: HttpRequest, tournament: Tournament, entrant_id: str) -> str:
    entrant = _entrant(tournament, entrant_id)
    absences.reinstate(entrant, author=author(request), confirm=confirmed(request))
    return _("%s is back in.") % entrant


@action("entrants")
@locked
def move(request: HttpRequest, tournament: Tournament, entrant_id: str, seed: int) -> None:
    entrant = _entrant(tournament, entrant_id)
    # The list may have changed since `seed` was worked out.
    entrants.move_entrant(entrant, max(1, entrant.seed - 1) if "up" in request.POST else seed)


@action("entrants")
def remove(request: HttpRequest, tournament: Tournament, entrant_id: str) -> None:
    entrant = _entrant(tournament, entrant_id)
    if not entrant.stage_seeds.exists():
        players = " & ".join(player.name for player in entrant.team.players)
        name = f"{entrant} ({players})" if entrant.team.own_name else players
        ask_first(request, _("%s will be taken off the list.") % name)
    entrants.remove_entrant(entrant, author=author(request))


@action("entrants")
def shuffle(request: HttpRequest, tournament: Tournament) -> None:
    ask_before_reseeding(request, tournament)
    entrants.shuffle_entrants(tournament, author=author(request))


@action("entrants")
def check_in(request: HttpRequest, tournament: Tournament, entrant_id: str, present: int) -> None:
    entrant = _entrant(tournament, entrant_id)
    absences.check_in(entrant, present=bool(present), author=author(request))


@action("entrants")
def check_in_everyone(request: HttpRequest, tournament: Tournament) -> None:
    absences.check_in_everyone(tournament, author=author(request))


def ask_before_reseeding(request: HttpRequest, tournament: Tournament) -> None:
    if not tournament.started:
        ask_first(request, _("The list’s present order will be replaced."))


def _entrant(tournament: Tournament, entrant_id: str) -> Entrant:
    return get_object_or_404(tournament.entrants, public_id=entrant_id)


def _entrant_page(
    request: HttpRequest, entrant: Entrant, form: EntrantForm, substitution: SubstituteForm
) -> HttpResponse:
    drawn = entrant.stage_seeds.exists()
    context = {"entrant": entrant, "form": form, "substitution": substitution, "drawn": drawn}
    if entrant.tournament.self_scoring:
        context["private_link"] = share(request, entrant.private_path)
    return render_tab(request, entrant.tournament, "entrants", "organise/entrant.html", context)
