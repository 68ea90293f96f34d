"""Tournaments, public and behind the scenes."""

from tests.web.routes.terms import ACCOUNTS, ANYONE, GET, ORGANISER, POST, Route

ROUTES = [
    Route("go-keep", ANYONE, ("link_key",), GET),
    Route("dashboard", ACCOUNTS, (), GET),
    Route("new-tournament", ACCOUNTS),
    *(
        Route(name, ANYONE, ("tournament",), GET)
        for name in ("tournament", "tables", "podium", "certificate", "print-bracket")
    ),
    *(Route(name, ORGANISER, ("tournament",)) for name in ("details", "entrants", "people")),
    Route("draw", ORGANISER, ("tournament",), GET),
    *(
        Route(name, ORGANISER, ("tournament",), POST)
        for name in ("delete-tournament", "start", "undo-start", "shuffle", "invite")
    ),
    Route("entrant", ORGANISER, ("tournament", "entrant")),
    Route("move-entrant", ORGANISER, ("tournament", "entrant", "2"), POST),
    Route("remove-entrant", ORGANISER, ("tournament", "entrant"), POST),
    Route("revoke-link", ORGANISER, ("tournament", "link"), POST),
    Route("withdraw-invite", ORGANISER, ("tournament", "invitation"), POST),
    Route("remove-organiser", ORGANISER, ("tournament", "organiser_id"), POST),
]

SOCKETS = [
    ("/ws/tournaments/{tournament}/", ANYONE),
    ("/ws/tournaments/{tournament}/tables/", ANYONE),
    ("/ws/tournaments/{tournament}/podium/", ANYONE),
]

API_BODIES = []
