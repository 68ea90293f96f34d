"""Turning refusals into responses."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict
from typing import Any

from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.utils.translation import gettext as _

from splinkscore.errors import ConfirmationNeeded, Conflict, InvalidInput, RateLimited, Refusal


class WouldSpoil(PermissionDenied):
    """Someone else's try at a set deal, asked for before one's own."""

    def __init__(self, deal_address: str) -> None:
        super().__init__(
            _("That would show you the cards. Finish your own try at this deal first.")
        )
        self.deal_address = deal_address

    def page(self, request: HttpRequest) -> HttpResponse:
        onward = {"address": self.deal_address, "label": _("Go to the deal")}
        context = {"heading": _("Play it yourself first"), "detail": str(self), "onward": onward}
        return render(request, "error.html", context, status=403)


def status_of(refusal: Refusal) -> int:
    if isinstance(refusal, Conflict):
        return 409
    return 429 if isinstance(refusal, RateLimited) else 422


def describe(refusal: Refusal) -> dict[str, Any]:
    body: dict[str, Any] = {"detail": str(refusal), "code": refusal.code}
    if isinstance(refusal, InvalidInput):
        body["problems"] = [asdict(problem) for problem in refusal.problems]
    if isinstance(refusal, ConfirmationNeeded):
        body["questions"] = refusal.questions
    return body


def confirmed(request: HttpRequest) -> bool:
    return "confirm" in request.POST


def ask_first(request: HttpRequest, *questions: str) -> None:
    """Stops here, unless the person has seen these and said yes."""
    if not confirmed(request):
        raise ConfirmationNeeded(questions)


def from_script(request: HttpRequest) -> bool:
    """Whether `forms.js` sent it. Its page stays open, with everything that was typed."""
    return request.headers.get("X-Requested-With") == "forms.js"


def wants_json(request: HttpRequest) -> bool:
    """Whether the API or a pad sent it."""
    return request.path.startswith("/api/") or request.content_type == "application/json"


def refusal_response(request: HttpRequest, refusal: Refusal) -> HttpResponse:
    """Without JavaScript, a question gets a page that posts the form again."""
    status = status_of(refusal)
    if wants_json(request) or from_script(request):
        return JsonResponse(describe(refusal), status=status)
    if isinstance(refusal, ConfirmationNeeded):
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


@contextmanager
def reporting(request: HttpRequest, success: str = "") -> Iterator[None]:
    """For a button: the next page says that it worked or, without JavaScript, why not."""
    try:
        yield
    except (InvalidInput, Conflict) as refusal:
        if from_script(request):
            raise
        messages.error(request, str(refusal))
    else:
        messages.success(request, success)
