"""What a pad asks when its socket is down."""

from tests.web.routes.terms import FAMILY, GET, SCORERS, Route

ROUTES = [
    Route("pad-state", SCORERS, ("match",), GET),
    Route("pad-state", FAMILY, ("casual",), GET),
]
