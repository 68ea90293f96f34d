"""Lets live pages give way to requests that write.

Threads share one interpreter, and a save gives it up at each query. Beside a busy feed it would
hold the database's lock many times as long, and the saves behind it would time out.
"""

from collections.abc import Callable
from threading import Condition

from django.http import HttpRequest, HttpResponse

_writing: set[HttpRequest] = set()
_ended = Condition()


def wait_for_writes(seconds: float) -> bool:
    """Returns at once if this process is answering no write. False if the time ran out."""
    with _ended:
        return _ended.wait_for(lambda: not _writing, seconds)


class WritesFirstMiddleware:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        if request.method in ("GET", "HEAD"):
            return self.get_response(request)
        _writing.add(request)
        try:
            return self.get_response(request)
        finally:
            with _ended:
                _writing.discard(request)
                _ended.notify_all()
