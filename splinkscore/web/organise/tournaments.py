"""Making a tournament, changing its details, importing one and deleting it."""

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from splinkscore.games import DEFAULT_GAME, GAMES
from splinkscore.models import Tournament
from splinkscore.models.profiles import Claim, Profile, may_organise
from splinkscore.queries.tournaments import lists
from splinkscore.services.seasons.places import what_deleting_does
from splinkscore.services.tournaments import setup as tournament_setup
from splinkscore.services.tournaments.archive import import_tournament
from splinkscore.services.tournaments.archive.replacing import replace_tournament
from splinkscore.services.tournaments.logos import set_logo
from splinkscore.web import access
from splinkscore.web.errors import ask_first
from splinkscore.web.forms import refusals_on
from splinkscore.web.middleware.submissions import submission_of
from splinkscore.web.organise.decorators import for_organisers, locked, render_tab
from splinkscore.web.organise.forms import (
    ArchiveForm,
    DaySettingsForm,
    DetailsForm,
    LogoForm,
    RulesForm,
)
from splinkscore.web.organise.lookups import author
from splinkscore.web.organise.replacing import event_to_replace


@login_required
@require_safe
def dashboard(request: HttpRequest) -> HttpResponse:
    if not may_organise(user := access.signed_in(request)):
        messages.info(
            request, _("Yours is a player’s account. To organise, ask for an invitation.")
        )
        return redirect("account")
    context = {
        "tournaments": lists.tournaments().filter(organisers=user),
        "seasons": user.seasons.filter(deleted=False).order_by("-pk"),
        "claims": Claim.objects.filter(profile__in=Profile.objects.organised_by(user)).count(),
    }
    return render(request, "organise/dashboard.html", context)


@for_organisers
@require_safe
def open_best(request: HttpRequest, tournament: Tournament) -> HttpResponse:
    return redirect("desk" if tournament.started else "entrants", tournament.public_id)


@login_required
def new(request: HttpRequest) -> HttpResponse:
    organiser = access.organiser(request)
    game, data = GAMES.get(request.GET.get("game", ""), DEFAULT_GAME), request.POST or None
    form, rules = DetailsForm(game, data), RulesForm(game, data)
    if all([form.is_valid(), rules.is_valid()]):
        with refusals_on(rules):
            tournament = tournament_setup.create_tournament(
                organiser,
                game,
                form.cleaned_data,
                rules.rules(),
                submission=submission_of(request),
            )
            return redirect("entrants", tournament.public_id)
    context = {"form": form, "rules": rules, "game": game, "games": GAMES.values()}
    return render(request, "organise/new.html", context)


@login_required
def import_file(request: HttpRequest) -> HttpResponse:
    organiser = access.organiser(request)
    form = ArchiveForm(*((request.POST, request.FILES) if request.method == "POST" else ()))
    if form.is_valid():
        with refusals_on(form, "file"):
            data = form.cleaned_data["file"].read()
            if old := event_to_replace(form, organiser, data):
                messages.success(
                    request, _("Replaced “%s”.") % replace_tournament(old, organiser, data)
                )
                return redirect("organise", old.public_id)
            tournament = import_tournament(organiser, data)
            messages.success(request, _("Imported. Its scorekeeper links have to be made anew."))
            return redirect("organise", tournament.public_id)
    return render(request, "organise/import.html", {"form": form})


@for_organisers
def details(request: HttpRequest, tournament: Tournament) -> HttpResponse:
    logo, picture = LogoForm(request.POST or None, request.FILES or None), None
    if logo.is_valid():
        with refusals_on(logo):  # Before the lock, which would hold up every scorekeeper.
            picture = logo.change()
    return _details(request, tournament, logo=logo, picture=picture)


@locked
def _details(
    request: HttpRequest, tournament: Tournament, logo: LogoForm, picture: str | None
) -> HttpResponse:
    game, data, by = tournament.game, request.POST or None, author(request)
    form, day = DetailsForm(game, data, tournament), DaySettingsForm(tournament, data)
    rules = RulesForm(game, data, tournament)
    if not rules.was_shown:
        rules = RulesForm(game, None, tournament)
    if all([form.is_valid(), day.is_valid(), not rules.errors, not logo.errors]):
        if tournament.sign_up and not day.cleaned_data["sign_up"] and not tournament.started:
            ask_first(request, _("The sign-up link that you handed out will stop working."))
        with refusals_on(day):
            wanted = rules.rules() if rules.edited else None
            changes = form.cleaned_data | day.cleaned_data
            tournament_setup.update_tournament(tournament, changes, wanted, author=by)
            if picture is not None:
                set_logo(tournament, picture, author=by)
            messages.success(request, _("Saved."))
            return redirect("details", tournament.public_id)
    context: dict[str, object] = {"form": form, "day": day, "logo": logo}
    context["rules"] = None if tournament.started else rules
    return render_tab(request, tournament, "details", "organise/details.html", context)


@for_organisers
@require_POST
def delete(request: HttpRequest, tournament: Tournament) -> HttpResponse:
    question = _("“%s” will be deleted with all its entrants and scores, for good.")
    ask_first(request, question % tournament.name, *what_deleting_does(tournament))
    tournament_setup.delete_tournament(tournament)
    messages.success(request, _("“%s” is deleted.") % tournament.name)
    return redirect(tournament.club or "dashboard")
