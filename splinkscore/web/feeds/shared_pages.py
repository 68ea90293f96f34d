"""Renders a page once for all who would get the same one, and answers 304 if they have it."""

import hashlib
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from functools import lru_cache
from threading import Lock

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.utils.cache import get_conditional_response, patch_cache_control

PAGES_KEPT = 64


@dataclass
class _Rendering:
    lock: Lock = field(default_factory=Lock)
    version: int = -1
    html: bytes = b""
    etag: str = ""


@lru_cache(PAGES_KEPT)
def _rendering(_address: str, _variant: Hashable) -> _Rendering:
    return _Rendering()


def shared_page(
    request: HttpRequest, version: int, variant: Hashable, render: Callable[[], str]
) -> HttpResponse:
    """`variant` is all that the page takes from its visitor. It must have no form that posts.

    The language and the time zone are the site's, and the content security policy has no nonce.
    """
    if messages.get_messages(request):
        response = HttpResponse(render())
        patch_cache_control(response, no_store=True)
        return response
    kept = _rendering(request.get_full_path(), variant)
    with kept.lock:
        if kept.version < version:
            kept.html, kept.version = render().encode(), version
            kept.etag = f'"{hashlib.sha256(kept.html).hexdigest()[:24]}"'
        response = HttpResponse(kept.html, headers={"ETag": kept.etag})
    patch_cache_control(response, private=True, no_cache=True)
    return get_conditional_response(request, response["ETag"], response=response) or response
