"""Telling live pages that something has changed.

A notification carries only a topic, such as one match. Listeners then read the database, so a
repeated notification does no harm, and a lost one only delays an update.
"""

from splinkscore.broadcast.hub import subscribe
from splinkscore.broadcast.site import connect, count, hears_everything, publish, tell_others

__all__ = [
    "connect",
    "count",
    "hears_everything",
    "match_topic",
    "publish",
    "room_topic",
    "seat_link_topic",
    "subscribe",
    "tell_others",
    "tournament_topic",
]


def match_topic(public_id: str) -> str:
    return f"match:{public_id}"


def tournament_topic(public_id: str) -> str:
    return f"tournament:{public_id}"


def room_topic(public_id: str) -> str:
    return f"room:{public_id}"


def seat_link_topic(public_id: str) -> str:
    return f"seat-link:{public_id}"
