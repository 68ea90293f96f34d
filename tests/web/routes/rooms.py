"""Digital play."""

from splinkscore.games import get_game
from splinkscore.models import Match, Tournament
from splinkscore.rooms import opening
from splinkscore.services.rooms import lifecycle
from tests.factories import matches_of
from tests.web.routes.terms import ANYONE, FAMILY, GET, ORGANISER, POST, Route

ROUTES = [
    Route("play", ANYONE),
    Route("join", ANYONE, (), GET),
    Route("room", ANYONE, ("room",), GET),
    Route("room-score", ANYONE, ("fixture_room",), GET),
    # Nobody sees a round that was not played to its end in a room.
    Route("replay", set(), ("casual", "1"), GET),
    Route("review", set(), ("casual", "1"), GET),
    Route("level", ANYONE, (), GET),
    Route("go-seat", ANYONE, ("seat_key",), GET),
    Route("seat", FAMILY, ("seat_link",)),
    Route("online", ORGANISER, ("tournament",)),
    Route("set-online", ORGANISER, ("tournament",), POST),
    Route("send-to-room", ORGANISER, ("tournament", "open_match"), POST),
    Route("replace-seat-link", ORGANISER, ("tournament", "seat_link"), POST),
]

SOCKETS = [("/ws/rooms/{room}/", ANYONE), ("/ws/rooms/{fixture_room}/", ANYONE)]


def furnish(site):
    tournament = Tournament.objects.get(public_id=site.tournament)
    match = matches_of(tournament, status=Match.Status.PLAYING)[0]
    (link,) = lifecycle.seat_links(tournament, [match.seats[0].player])
    site.room = opening.for_friends(get_game("splink"), "someone", "Host").public_id
    site.open_match, site.fixture_room = match.public_id, opening.for_fixture(match).public_id
    site.seat_key, site.seat_link = link.key, link.public_id
    site.browsers["family"].get(link.get_absolute_url())
