"""The WebSocket routes."""

from typing import Any

from channels.auth import AuthMiddlewareStack
from channels.routing import URLRouter
from django.urls import path, re_path

from splinkscore.web.live.origin import SameOrigin, deny
from splinkscore.web.matches import urls as matches
from splinkscore.web.rooms import urls as rooms
from splinkscore.web.tournaments import urls as tournaments

applications: dict[str, Any] = {**matches.sockets, **rooms.sockets, **tournaments.sockets}
nobody: Any = deny
routes: list[Any] = [path(f"ws/{route}", target) for route, target in applications.items()]

application = SameOrigin(AuthMiddlewareStack(URLRouter([*routes, re_path("", nobody)])))
