"""Answers what no view caught: a refusal, a row that was deleted meanwhile, or an outage."""

from collections.abc import Callable
from pathlib import PurePosixPath

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect
from django.urls import is_valid_path, reverse

from splinkscore.errors import Refusal
from splinkscore.web.errors import WouldSpoil, from_script, refusal_response
from splinkscore.web.middleware.deleted_rows import deleted_meanwhile
from splinkscore.web.middleware.outages import unavailable


class RefusalMiddleware:
    """Shows a refusal that no form caught, and redirects a GET of a POST-only address.

    A browser asks for such an address after signing in, or after a form sent without JavaScript.
    """

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        response = self.get_response(request)
        browsing = request.method == "GET" and "text/html" in request.headers.get("Accept", "")
        if response.status_code == 405 and browsing and not request.path.startswith("/api/"):
            return redirect(_page_above(request.path))
        if from_script(request) and response.get("Location", "").startswith(reverse("login")):
            # Going there would lose what was typed.
            return JsonResponse({"sign_in": reverse("login")}, status=401)
        return response

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if isinstance(error, Refusal):
            return refusal_response(request, error)
        if isinstance(error, WouldSpoil):
            return error.page(request)
        return deleted_meanwhile(request, error) or unavailable(request, error)


def _page_above(path: str) -> str:
    above = (f"{parent}/" for parent in PurePosixPath(path).parents)
    return next((each for each in above if is_valid_path(each)), "/")
