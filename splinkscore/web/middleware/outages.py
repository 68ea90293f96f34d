"""The answer when the database is full or away. It is a 503, so that a pad keeps trying."""

import logging
from typing import Any

from django.contrib.sessions import middleware as sessions
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string
from django.utils.translation import gettext as _

from splinkscore.storage.outages import Outage, outage_behind
from splinkscore.web.errors import wants_json

RETRY_SECONDS = 5

log = logging.getLogger(__name__)


def unavailable(request: HttpRequest, error: Exception) -> HttpResponse | None:
    """None if the error has another cause."""
    if not (outage := outage_behind(error)):
        return None
    log.error("%s at %s %s: %s", outage, request.method, request.path, error)
    response: HttpResponse
    if wants_json(request):
        response = JsonResponse({"detail": _explain(outage), "code": outage}, status=503)
    else:
        context = {"heading": _("The server cannot do that just now"), "detail": _explain(outage)}
        # Without the request, whose user and session are in the database.
        response = HttpResponse(render_to_string("error.html", context), status=503)
    response["Retry-After"] = RETRY_SECONDS
    return response


def _explain(outage: Outage) -> str:
    if outage is Outage.FULL:
        return _(
            "The server’s disk is full or cannot be written, so this was not saved. Ask whoever "
            "runs the server to free some space, then try again."
        )
    if outage is Outage.BUSY:
        return _("The database is too busy, so this was not saved. Try again in a moment.")
    return _(
        "The server cannot reach its database, so what you sent may not have been saved. Tell "
        "whoever runs the server: its log has the cause. Then try again."
    )


class SessionMiddleware(sessions.SessionMiddleware):
    """A session is saved after the view, where Django would call a full disk a bad request."""

    def process_response(self, request: HttpRequest, response: Any) -> Any:
        try:
            return super().process_response(request, response)
        except Exception as error:
            # A page can do without its session. A link that grants access (a redirect) cannot.
            read = request.method in ("GET", "HEAD") and response.status_code == 200
            if read and outage_behind(error) is Outage.FULL:
                return response
            if answer := unavailable(request, error):
                return answer
            raise
