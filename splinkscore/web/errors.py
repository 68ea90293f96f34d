"""Turning refusals into responses."""

from collections.abc import Callable
from dataclasses import asdict
from pathlib import PurePosixPath
from typing import Any

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.urls import is_valid_path, reverse
from django.utils.translation import gettext as _

from splinkscore.errors import Conflict, Impossible, Refusal, TooFast, Unusual


def status_of(refusal: Refusal) -> int:
    if isinstance(refusal, Conflict):
        return 409
    return 429 if isinstance(refusal, TooFast) else 422


def describe(refusal: Refusal) -> dict[str, Any]:
    body: dict[str, Any] = {"detail": str(refusal), "code": refusal.code}
    if isinstance(refusal, Impossible):
        body["problems"] = [asdict(problem) for problem in refusal.problems]
    if isinstance(refusal, Unusual):
        body["questions"] = refusal.questions
    return body


def confirmed(request: HttpRequest) -> bool:
    return "confirm" in request.POST


def ask_first(request: HttpRequest, *questions: str) -> None:
    """Stops here, unless the person has seen these and said yes."""
    if not confirmed(request):
        raise Unusual(questions)


def from_script(request: HttpRequest) -> bool:
    """Whether `forms.js` sent it. Its page stays open, with everything that was typed."""
    return request.headers.get("X-Requested-With") == "forms.js"


def refusal_response(request: HttpRequest, refusal: Refusal) -> HttpResponse:
    """Without JavaScript, a question gets a page that posts the form again."""
    status = status_of(refusal)
    if from_script(request):
        return JsonResponse(describe(refusal), status=status)
    if isinstance(refusal, Unusual):
        fields = [
            (name, value)
            for name, values in request.POST.lists()
            for value in values
            if name not in ("csrfmiddlewaretoken", "submission")
        ]
        asking = {"questions": refusal.questions, "fields": fields}
        return render(request, "confirm.html", asking, status=status)
    context = {"heading": _("That did not go through"), "detail": str(refusal)}
    return render(request, "error.html", context, status=status)


class RefusalMiddleware:
    """Shows a refusal that no form caught, and leads on from an address that only takes forms.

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
        return refusal_response(request, error) if isinstance(error, Refusal) else None


def _page_above(path: str) -> str:
    above = (f"{parent}/" for parent in PurePosixPath(path).parents)
    return next((each for each in above if is_valid_path(each)), "/")
