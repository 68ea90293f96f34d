"""Answering a button that has no form to show a refusal on."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.contrib import messages
from django.http import HttpRequest

from splinkscore.errors import Conflict, InvalidInput
from splinkscore.web.errors import from_script


@contextmanager
def reporting(request: HttpRequest, success: str = "") -> Iterator[None]:
    """The next page says that it worked. Without JavaScript it also says why not."""
    try:
        yield
    except (InvalidInput, Conflict) as refusal:
        if from_script(request):
            raise
        messages.error(request, str(refusal))
    else:
        messages.success(request, success)
