"""The WebSocket routes."""

from collections.abc import Callable
from typing import Any

from channels.auth import AuthMiddlewareStack
from channels.routing import URLRouter
from django.urls import path, re_path

from splinkscore.web.matches import urls as matches
from splinkscore.web.middleware.body_limit import Application, Message, Receive, Send
from splinkscore.web.middleware.socket_origin import SameOrigin, deny
from splinkscore.web.rooms import urls as rooms
from splinkscore.web.tournaments import urls as tournaments

applications: dict[str, Any] = {**matches.sockets, **rooms.sockets, **tournaments.sockets}
nobody: Any = deny
routes: list[Any] = [path(f"ws/{route}", target) for route, target in applications.items()]

router: Application = URLRouter([*routes, re_path("", nobody)])
identify: Callable[[Application], Application] = AuthMiddlewareStack


async def _with_user(scope: Message, receive: Receive, send: Send) -> None:
    """Bypasses Channels' wrapped `send`, which checks for session changes. Sockets make none."""

    async def route(scope: Message, receive: Receive, _wrapped: Send) -> None:
        await router(scope, receive, send)

    await identify(route)(scope, receive, send)


application = SameOrigin(_with_user)
