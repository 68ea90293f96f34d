"""Django's database sessions, except that a player's progress outlasts signing out."""

from django.contrib.sessions.backends import db

from splinkscore.services.rooms.progress import hand_over
from splinkscore.web.device import Device


class SessionStore(db.SessionStore):
    def flush(self) -> None:
        """The device gets a new id, so that whoever uses it next has none of its seats."""
        device = Device(self)
        former = device.who
        super().flush()
        if former:
            device.identify()
            hand_over(former, device.who)
