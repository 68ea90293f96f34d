"""The daily deal and challenges."""

from django.utils import timezone

from splinkscore.rooms import set_deals
from tests.web.routes.clubs import CLUB, KEEPERS, WATCHERS
from tests.web.routes.terms import ANYONE, ORGANISER, POST, Route

ROUTES = [
    Route("daily", ANYONE),
    Route("daily-day", ANYONE, ("today",)),
    Route("challenge", ANYONE, ("attempt",)),
    Route("send-round", ORGANISER, ("casual", "1"), POST),
    Route("club-me", WATCHERS, CLUB, POST),
    Route("forget-club-devices", KEEPERS, CLUB, POST),
    # Nobody sees someone else's try before they have finished their own.
    Route("room-score", set(), ("daily_room",), ("get",)),
]

SOCKETS = [("/ws/rooms/{daily_room}/", set())]


def furnish(site):
    room = set_deals.play_day(timezone.localdate(), "someone", "Pia")
    site.today = timezone.localdate().isoformat()
    site.daily_room, site.attempt = room.public_id, room.attempt.public_id
