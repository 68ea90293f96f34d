"""Makes every form count once, however often it arrives.

A form carries a submission id. A view that accepts it answers with a redirect, which is kept. The
same form from the same browser then gets that answer again, and never reaches the view.
"""

import json
import logging
import time
from collections.abc import Callable
from typing import Any
from weakref import WeakKeyDictionary

from django.db import DatabaseError
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext as _

from splinkscore.errors import Conflict
from splinkscore.models import FormReceipt
from splinkscore.services import form_receipts
from splinkscore.web.errors import from_script, refusal_response
from splinkscore.web.middleware.outages import unavailable

PATIENCE_SECONDS = 10
"""How long a second copy waits for the answer to the first."""
POLL_SECONDS = 0.05

log = logging.getLogger(__name__)


def submission_of(request: HttpRequest) -> str | None:
    """Equal for two requests only if one browser sent the same form, filled in the same way."""
    if request.method != "POST" or not request.POST.get("submission"):
        return None
    fields = sorted(item for item in request.POST.lists() if item[0] != "csrfmiddlewaretoken")
    files = sorted((name, file.name, file.size) for name, file in request.FILES.dict().items())  # type: ignore[union-attr]
    # With the CSRF secret in it, a guessed submission id gives away nobody else's answer.
    sent = json.dumps([request.META.get("CSRF_COOKIE"), request.get_full_path(), fields, files])
    return salted_hmac(__name__, sent, algorithm="sha256").hexdigest()


class SubmissionMiddleware:
    """Listed before the session and message middleware, so that it can replay their cookies."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response
        self._receipts: WeakKeyDictionary[HttpRequest, FormReceipt] = WeakKeyDictionary()

    def __call__(self, request: HttpRequest) -> HttpResponse:
        response = self.get_response(request)
        if receipt := self._receipts.pop(request, None):
            try:
                _keep(receipt, response)
            except DatabaseError as error:
                log.error("Could not keep the answer to %s: %s", request.path, error)
        if from_script(request) and isinstance(response, HttpResponseRedirect):
            # `fetch` would follow it unseen, and use up the next page's messages.
            response.status_code = 204
        return response

    def process_view(self, request: HttpRequest, *view: Any) -> HttpResponse | None:
        if not (key := submission_of(request)):
            return None
        deadline = time.monotonic() + PATIENCE_SECONDS
        while time.monotonic() < deadline:
            try:
                receipt, first = form_receipts.take(key)
            except DatabaseError as error:
                if response := unavailable(request, error):
                    return response
                raise
            if first:
                self._receipts[request] = receipt
                return None
            if receipt.location:
                response = HttpResponseRedirect(receipt.location)
                response.cookies.load(receipt.cookies)
                return response
            time.sleep(POLL_SECONDS)
        message = _("This was sent before, and may have been saved. Check before you try again.")
        return refusal_response(request, Conflict(message))


def _keep(receipt: FormReceipt, response: HttpResponse) -> None:
    if isinstance(response, HttpResponseRedirect):
        cookies = response.cookies.output(header="", sep="\n")
        form_receipts.complete(receipt, response.url, cookies)
    else:
        form_receipts.give_back(receipt)
