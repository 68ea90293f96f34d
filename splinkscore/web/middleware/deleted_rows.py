"""The answer when another request has deleted a row that this one needs.

A lock raises `DeletedMeanwhile` for its own row. This covers rows that are read before the lock,
such as a fixture's stage, and a new row whose parent was deleted before it was saved.
"""

import logging

from django.core.exceptions import ObjectDoesNotExist
from django.db import IntegrityError
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _

from splinkscore.queries.matches.void_reasons import why_removed
from splinkscore.services.locks import DeletedMeanwhile
from splinkscore.web.errors import refusal_response

log = logging.getLogger(__name__)


def deleted_meanwhile(request: HttpRequest, error: Exception) -> HttpResponse | None:
    """None if the error has another cause."""
    if isinstance(error, Http404):
        return _removed_match(request)
    if not (isinstance(error, ObjectDoesNotExist) or _lost_its_parent(error)):
        return None
    # With its trace, because a mistake in the code can look the same.
    log.warning("Something was gone at %s %s", request.method, request.path, exc_info=error)
    gone = DeletedMeanwhile(_("Somebody has just removed what this was about."))
    return refusal_response(request, gone)


def _removed_match(request: HttpRequest) -> HttpResponse | None:
    named = request.resolver_match.kwargs if request.resolver_match else {}
    if request.method == "GET" and (removed := why_removed(named.get("public_id", ""))):
        return render(request, "matches/removed.html", {"removed": removed}, status=404)
    return None


def _lost_its_parent(error: Exception) -> bool:
    cause = error.__cause__
    return isinstance(error, IntegrityError) and (
        getattr(cause, "sqlite_errorname", "") == "SQLITE_CONSTRAINT_FOREIGNKEY"
        or getattr(cause, "sqlstate", "") == "23503"
    )
