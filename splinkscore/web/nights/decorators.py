"""What a night's views share."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from splinkscore.models import Tournament
from splinkscore.web import access
from splinkscore.web.errors import reporting
from splinkscore.web.organise.decorators import View


def for_keepers(view: View) -> View:
    """Gives the view the night in the address, if the visitor keeps its club."""

    @wraps(view)
    def guarded(request: HttpRequest, public_id: str, **kwargs: Any) -> HttpResponse:
        return view(request, access.night_to_run(access.Visitor.of(request), public_id), **kwargs)

    return guarded


def button(route: str) -> Callable[[Callable[..., object]], View]:
    """Redirects to `route` with no message: the page shows what happened, and nothing moves."""

    def decorate(act: Callable[..., object]) -> View:
        @for_keepers
        @require_POST
        @wraps(act)
        def view(request: HttpRequest, night: Tournament, **kwargs: Any) -> HttpResponse:
            with reporting(request):
                act(request, night, **kwargs)
            return redirect(route, night.public_id)

        return view

    return decorate
