from collections.abc import Callable
from functools import wraps
from typing import Any

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse

from splinkscore.web import access

View = Callable[..., HttpResponse]


def for_organisers(view: View) -> View:
    """Gives the view the tournament in the address, if the visitor runs it."""

    @login_required
    @wraps(view)
    def guarded(request: HttpRequest, public_id: str, **kwargs: Any) -> HttpResponse:
        tournament = access.tournament_to_run(access.Visitor.of(request), public_id)
        return view(request, tournament, **kwargs)

    return guarded
