"""The site at large, and matches."""

from tests.web.routes.terms import ACCOUNTS, ANYONE, FAMILY, GET, POST, SCORERS, Route

ROUTES = [
    *(Route(name, ANYONE, (), GET) for name in ("home", "health", "catalog", "tournaments")),
    *(Route(name, ANYONE, (), GET) for name in ("service-worker", "manifest", "offline")),
    Route("moved-link", ANYONE, (), GET),
    Route("recent-matches", ANYONE, (), GET),
    *(Route("rules", ANYONE, (game,), GET) for game in ("splink", "deck_splash")),
    Route("new-match", ANYONE),
    Route("suggest-fair-match", ANYONE, (), GET),
    Route("login", ANYONE),
    Route("logout", ANYONE, (), POST),
    Route("try-demo", set(), (), POST),
    Route("go-score", ANYONE, ("score_key",), GET),
    Route("go-invite", ANYONE, ("invitation_key",)),
    Route("rematch", FAMILY, ("casual",), POST),
    *(Route(name, FAMILY, ("casual",)) for name in ("match-sides", "match-length")),
    *(Route(name, FAMILY, ("casual", "1"), POST) for name in ("match-leave", "match-return")),
    Route("password", ACCOUNTS),
    Route("admin:index", {"administrator"}, (), GET),
    *(
        route
        for match, who in (("match", SCORERS), ("casual", FAMILY))
        for route in (
            Route("match", ANYONE, (match,), GET),
            Route("open-match", ANYONE, (match,), GET),
            Route("pad", who, (match,), GET),
            Route("history", who, (match,), GET),
            Route("players", who, (match,)),
            Route("pad-action", who, (match,), POST),
            Route("restore", who, (match, f"{match}_revision"), POST),
        )
    ),
]

SOCKETS = [
    ("/ws/matches/{match}/", ANYONE),
    ("/ws/matches/{casual}/", ANYONE),
    ("/ws/matches/{match}/pad/", SCORERS),
    ("/ws/matches/{casual}/pad/", FAMILY),
]
