"""What the organiser's views share: who may open one, its lock, its tab, and plain buttons."""

from collections.abc import Callable
from functools import wraps
from typing import Any, TypeVar

from django.contrib import messages
from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from splinkscore.models import Tournament
from splinkscore.queries.tournaments.seatings import mixer_of
from splinkscore.services.locks import lock_tournament
from splinkscore.services.players.records.steps import lock_records
from splinkscore.web import access
from splinkscore.web.edits import saving
from splinkscore.web.errors import reporting

View = Callable[..., HttpResponse]
Answer = TypeVar("Answer")


def for_organisers(view: View) -> View:
    """Gives the view the tournament in the address, if the visitor runs it."""

    @wraps(view)
    def guarded(request: HttpRequest, public_id: str, **kwargs: Any) -> HttpResponse:
        visitor = access.Visitor.of(request)
        if access.must_sign_in_to_run(visitor, public_id):
            return redirect_to_login(request.get_full_path())
        return view(request, access.tournament_to_run(visitor, public_id), **kwargs)

    return guarded


def locked(view: Callable[..., Answer]) -> Callable[..., Answer]:
    """Holds the tournament's lock round a POST, for a view that compares it with what is stored."""

    @wraps(view)
    def holding(request: HttpRequest, tournament: Tournament, **kwargs: Any) -> Answer:
        with saving(request) as posted:
            return view(request, lock_tournament(tournament) if posted else tournament, **kwargs)

    return holding


def with_records_locked(view: View) -> View:
    """Round a POST that may change who a player is. It goes before `locked`."""

    @wraps(view)
    def holding(request: HttpRequest, tournament: Tournament, **kwargs: Any) -> HttpResponse:
        with saving(request) as posted:
            if posted:
                lock_records()
            return view(request, tournament, **kwargs)

    return holding


def render_tab(
    request: HttpRequest, tournament: Tournament, tab: str, template: str, context: dict[str, Any]
) -> HttpResponse:
    frame = {"tournament": tournament, "tab": tab, "is_mixer": mixer_of(tournament) is not None}
    return render(request, template, context | frame)


def action(route: str) -> Callable[[Callable[..., str | None]], View]:
    """For a button's view: redirects to `route`, with the message it returns or its refusal."""

    def decorate(act: Callable[..., str | None]) -> View:
        @for_organisers
        @require_POST
        @wraps(act)
        def view(request: HttpRequest, tournament: Tournament, **kwargs: Any) -> HttpResponse:
            with reporting(request):
                messages.success(request, act(request, tournament, **kwargs) or "")
            return redirect(route, tournament.public_id)

        return view

    return decorate
