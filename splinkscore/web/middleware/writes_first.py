"""Lets live pages give way to requests that write.

Threads share one interpreter, and a save gives it up at each query. Beside a busy feed it would
hold the database's lock many times as long, and the saves behind it would time out.
"""

from threading import Condition

from splinkscore.web.middleware.body_limit import Application, Message, Receive, Send

_writing: set[object] = set()
_ended = Condition()


def is_writing() -> bool:
    return bool(_writing)


def wait_for_writes(seconds: float) -> bool:
    """Returns at once if this process is answering no write. False if the time ran out."""
    with _ended:
        return _ended.wait_for(lambda: not _writing, seconds)


class WritesFirst:
    """A write counts from when its body has arrived until its answer is ready to go.

    So a slow connection holds up nobody.
    """

    def __init__(self, application: Application) -> None:
        self.application = application

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        if scope["method"] in ("GET", "HEAD"):
            await self.application(scope, receive, send)
            return
        request = object()

        async def receiving() -> Message:
            message = await receive()
            if message["type"] == "http.request" and not message.get("more_body"):
                _writing.add(request)
            return message

        async def sending(message: Message) -> None:
            if message["type"] == "http.response.body":
                _end(request)
            await send(message)

        try:
            await self.application(scope, receiving, sending)
        finally:
            _end(request)


def _end(request: object) -> None:
    with _ended:
        _writing.discard(request)
        _ended.notify_all()
