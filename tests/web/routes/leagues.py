"""A club's league, sharing a result, and running an event again."""

from splinkscore.models import Club
from splinkscore.services.seasons import leagues
from tests.web.routes.clubs import CLUB, KEEPERS, WATCHERS
from tests.web.routes.terms import ANYONE, GET, ORGANISER, Route

ROUTES = [
    Route("club-league", WATCHERS, CLUB, GET),
    Route("new-league", KEEPERS, CLUB),
    *(Route(name, WATCHERS, ("league",), GET) for name in ("season", "share-season")),
    *(Route(name, KEEPERS, ("league",), GET) for name in ("run-season", "season-terms")),
    Route("share-season", ANYONE, ("season",), GET),
    Route("share-result", ANYONE, ("tournament",), GET),
    Route("run-again", ORGANISER, ("tournament",)),
]


def furnish(site):
    club = Club.objects.get(public_id=site.club)
    site.league = leagues.start_league(club, leagues.next_terms(club)).public_id
