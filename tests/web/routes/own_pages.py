"""Paper sheets, entrants' own pages, and what passes between them and the desk."""

from splinkscore.models import Match
from splinkscore.services.tournaments.disputes import raise_dispute
from tests.factories import DIRECTOR
from tests.web.routes.terms import ANYONE, GET, ORGANISER, POST, SCORERS, Route
from tests.web.routes.tournaments import each


def furnish(site):
    match = Match.objects.get(public_id=site.match)
    winner, loser = (side.entrant for side in match.sides.all())
    raise_dispute(match, winner, "", author=DIRECTOR)
    site.dispute = match.disputes.get().pk
    site.loser, site.loser_key = loser.public_id, loser.key


ROUTES = [
    *each("sheets print-slips silent-pads", ORGANISER, methods=GET),
    *each("sheet", ORGANISER, "match"),
    *each("announce", ORGANISER, methods=POST),
    *each("settle-dispute", ORGANISER, "dispute", methods=POST),
    *each("replace-private-link", ORGANISER, "entrant", methods=POST),
    *each("own-page", ANYONE, "entrant", methods=GET),
    # No role holds an entrant's private link. `test_own_page.py` tries those who do.
    *each("dispute", set(), "loser", "match"),
    Route("go-own", ANYONE, ("loser", "loser_key"), GET),
    Route("pad-pulse", SCORERS, ("match",), ()),
]

SOCKETS = [
    ("/ws/tournaments/{tournament}/find/{entrant}/", ANYONE),
    ("/ws/tournaments/{tournament}/find/{entrant}/scorer/", ANYONE),
]
