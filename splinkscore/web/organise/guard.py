"""Finding what an organiser's request names, within their own tournament."""

from collections.abc import Callable, Sequence
from functools import wraps
from typing import Any, TypeVar

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from splinkscore.errors import Impossible
from splinkscore.models import Entrant, Fixture, Tournament
from splinkscore.services.changes import Author, lock_tournament
from splinkscore.web import access
from splinkscore.web.buttons import reporting
from splinkscore.web.edits import saving

View = Callable[..., HttpResponse]
Answer = TypeVar("Answer")


def for_organisers(view: View) -> View:
    """Gives the view the tournament in the address, if the visitor runs it."""

    @login_required
    @wraps(view)
    def guarded(request: HttpRequest, public_id: str, **kwargs: Any) -> HttpResponse:
        tournament = access.tournament_to_run(access.Visitor.of(request), public_id)
        return view(request, tournament, **kwargs)

    return guarded


def locked(view: Callable[..., Answer]) -> Callable[..., Answer]:
    """Holds the tournament's lock round a POST, for a view that compares it with what is stored."""

    @wraps(view)
    def holding(request: HttpRequest, tournament: Tournament, **kwargs: Any) -> Answer:
        with saving(request) as posted:
            return view(request, lock_tournament(tournament) if posted else tournament, **kwargs)

    return holding


def action(route: str) -> Callable[[Callable[..., str | None]], View]:
    """A button: it runs, then leads to `route` with the message that it returns, or its refusal."""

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


def number_in(request: HttpRequest, name: str) -> int:
    """0 if it is missing or is no number, which the services refuse with the range."""
    text = request.POST.get(name, "").strip()
    return int(text) if text.isdecimal() and len(text) < 10 else 0


def author(request: HttpRequest) -> Author:
    return Author.of(access.signed_in(request)).at_a_page()


def fixture_of(tournament: Tournament, pk: int) -> Fixture:
    return get_object_or_404(Fixture, stage__tournament=tournament, pk=pk)


def entrants_named(tournament: Tournament, public_ids: Sequence[str]) -> list[Entrant]:
    """In the order given."""
    known = {entrant.public_id: entrant for entrant in tournament.entrants.select_related("team")}
    if not known.keys() >= set(public_ids):
        raise Impossible(_("One of those is not an entrant of this tournament."))
    return [known[public_id] for public_id in public_ids]
