"""A night of the club in `clubs.py`."""

from splinkscore.models import Club
from splinkscore.services.nights.setup import NightSetup
from splinkscore.services.nights.starting import start_night
from tests import factories as f
from tests.web.routes.clubs import CLUB, KEEPERS, WATCHERS
from tests.web.routes.terms import GET, POST, Route

NIGHT = ("night",)
BUTTONS = "night-arrive night-wish night-closing night-rounds night-finish night-play-on"

ROUTES = [
    Route("club-nights", WATCHERS, CLUB, GET),
    Route("new-night", KEEPERS, CLUB),
    Route("night", WATCHERS, NIGHT, GET),
    Route("night-people", KEEPERS, NIGHT, GET),
    Route("night-score", KEEPERS, ("night", "night_match")),
    *(Route(name, KEEPERS, NIGHT, POST) for name in BUTTONS.split()),
    Route("night-rest", KEEPERS, ("night", "night_entrant", "1"), POST),
    Route("night-leave", KEEPERS, ("night", "night_entrant", "1"), POST),
    Route("tv", WATCHERS, NIGHT, GET),
    Route("desk", KEEPERS, NIGHT, GET),
]

SOCKETS = [
    ("/ws/tournaments/{night}/tables/", WATCHERS),
    ("/ws/tournaments/{night}/desk/", KEEPERS),
]


def furnish(site):
    club, names = Club.objects.get(public_id=site.club), ["Mum", "Dad", "Nan", "Pop", "Tot"]
    night = start_night(club, names, NightSetup(), author=f.DIRECTOR)
    site.night, site.night_match = night.public_id, f.matches_of(night)[0].public_id
    site.night_entrant, site.night_other = (each.public_id for each in night.entrants.all()[:2])
