"""A club. The family keeps it, the organiser owns it, and the scorekeeper has its watch link."""

from splinkscore.services.clubs.setup import create_club
from tests import clubs
from tests.web.routes.terms import ANYONE, FAMILY, GET, ORGANISER, POST, Route

KEEPERS = FAMILY | ORGANISER
WATCHERS = KEEPERS | {"scorekeeper"}
CLUB, PERSON, MATCH = ("club",), ("club", "club_person"), ("club_match",)

ROUTES = [
    Route("clubs", ANYONE),
    Route("go-club", ANYONE, ("other_club_key",), GET),
    Route("keep-players", FAMILY, ("casual",)),
    *(Route(name, WATCHERS, CLUB, GET) for name in ("club", "club-matches", "club-share")),
    Route("club-export", WATCHERS, ("club", "rounds.csv"), GET),
    *(Route(name, KEEPERS, CLUB) for name in ("club-match", "club-people")),
    Route("club-fair-match", KEEPERS, CLUB, GET),
    Route("club-person", KEEPERS, PERSON),
    *(Route(name, KEEPERS, PERSON, POST) for name in ("merge-club-person", "remove-club-person")),
    *(Route(name, KEEPERS, CLUB, POST) for name in ("club-room", "delete-club", "rename-club")),
    Route("replace-club-link", KEEPERS, ("club", "keeper"), POST),
    Route("follow-club", ORGANISER, CLUB, POST),
    Route("leave-club", WATCHERS, CLUB, POST),
    Route("delete-club-match", KEEPERS, ("club", "club_match"), POST),
    *(Route(name, WATCHERS, MATCH, GET) for name in ("match", "open-match")),
    *(Route(name, KEEPERS, MATCH, GET) for name in ("pad", "pad-state", "history")),
]

SOCKETS = [("/ws/matches/{club_match}/", WATCHERS), ("/ws/matches/{club_match}/pad/", KEEPERS)]


def furnish(site):
    club = create_club("Kin", ["Gran", "Di"], owner=site.users["organiser"])
    site.club, site.club_match = club.public_id, clubs.start(club, "Mum v Dad").public_id
    site.club_person = clubs.person(club, "Gran").public_id
    site.club_namesake = clubs.person(club, "Di").public_id
    site.other_club_key = create_club("Next door").watch_key
    site.browsers["family"].get(club.keep_path)
    site.browsers["scorekeeper"].get(club.watch_path)
