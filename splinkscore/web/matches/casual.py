"""Matches that anyone can start, with no account."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST, require_safe

from splinkscore.games import DEFAULT_GAME, GAMES
from splinkscore.models import Match
from splinkscore.services.matches import setup as match_setup
from splinkscore.services.matches.names import same_name_questions
from splinkscore.web import access
from splinkscore.web.device import REMEMBERED, Device
from splinkscore.web.errors import ask_first
from splinkscore.web.forms import refusals_on
from splinkscore.web.matches.forms import NewMatchForm
from splinkscore.web.middleware.submissions import submission_of
from splinkscore.web.people import with_chosen
from splinkscore.web.rate_limits import NEW_MATCHES


def new(request: HttpRequest) -> HttpResponse:
    game = GAMES.get(request.GET.get("game", ""), DEFAULT_GAME)
    form = NewMatchForm(game, request.POST or None)
    context = {"form": form, "games": GAMES.values()}
    return start(request, form) or render(request, "matches/new.html", context)


def start(request: HttpRequest, form: NewMatchForm) -> HttpResponse | None:
    """The way to the new match's pad, or None if the form is to be shown."""
    if form.is_valid():
        questions = same_name_questions(form.names(form.cleaned_data["players"]))
        if questions and not form.club:  # which refuses a name twice
            ask_first(request, *questions)
        with refusals_on(form):
            NEW_MATCHES.spend(request)
            fields = [f"name_{seat}" for seat in range(form.cleaned_data["players"])]
            match = match_setup.start_match(
                form.game,
                form.options,
                form.sides() if form.club else with_chosen(request, form.sides(), fields),
                symbols=form.symbols(form.cleaned_data["players"]),
                head_starts=form.head_starts(),
                levels=form.levels(),
                owner=access.account(request.user),
                club=form.club,
                submission=submission_of(request),
            )
            return _to_pad(request, match)
    return None


@require_safe
def open_scoring_link(request: HttpRequest, key: str) -> HttpResponse:
    return _to_pad(request, get_object_or_404(Match, score_key=key, fixture=None, club=None))


@require_POST
def rematch(request: HttpRequest, public_id: str) -> HttpResponse:
    match, _author = access.match_to_score(access.Visitor.of(request), public_id)
    NEW_MATCHES.spend(request)
    return _to_pad(request, match_setup.rematch(match))


@require_safe
def recent(request: HttpRequest) -> HttpResponse:
    context = {"recent": recent_matches(access.Visitor.of(request))}
    return render(request, "matches/recent.html", context)


def recent_matches(visitor: access.Visitor, most: int = REMEMBERED) -> list[Match]:
    return list(access.own_matches(visitor).with_sides().order_by("-pk")[:most])


def _to_pad(request: HttpRequest, match: Match) -> HttpResponse:
    # The pad's own address holds no secret, so copying it from the address bar gives none away.
    Device(request.session).admit_to_match(match)
    return redirect("pad", match.public_id)
