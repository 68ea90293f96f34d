"""The WebSocket routes."""

from typing import Any

from channels.auth import AuthMiddlewareStack
from channels.routing import URLRouter
from channels.security.websocket import WebsocketDenier
from django.urls import path, re_path

from splinkscore.web.live.consumer import LivePage
from splinkscore.web.live.origin import SameOrigin
from splinkscore.web.matches import snapshots as matches
from splinkscore.web.tournaments import snapshots as tournaments

applications: dict[str, Any] = {
    "matches/<key:public_id>/": LivePage(matches.scoreboard_source),
    "matches/<key:public_id>/pad/": LivePage(matches.pad_source),
    "tournaments/<key:public_id>/": LivePage(tournaments.source(tournaments.bracket_snapshot)),
    "tournaments/<key:public_id>/tables/": LivePage(
        tournaments.source(tournaments.tables_snapshot)
    ),
    "tournaments/<key:public_id>/podium/": LivePage(
        tournaments.source(tournaments.standings_snapshot)
    ),
}
nobody: Any = WebsocketDenier.as_asgi()
routes: list[Any] = [path(f"ws/{route}", target) for route, target in applications.items()]

application = SameOrigin(AuthMiddlewareStack(URLRouter([*routes, re_path("", nobody)])))
