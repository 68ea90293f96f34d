"""Who may open a view that runs a season."""

from functools import wraps
from typing import Any

from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse

from splinkscore.web import access
from splinkscore.web.organise.decorators import View


def signed_in_or_in_club(view: View) -> View:
    """Like `login_required`, but a club's link does for its league."""

    @wraps(view)
    def guarded(request: HttpRequest, public_id: str, **kwargs: Any) -> HttpResponse:
        if access.must_sign_in_for_season(access.Visitor.of(request), public_id):
            return redirect_to_login(request.get_full_path())
        return view(request, public_id, **kwargs)

    return guarded
