"""Telling live pages that something has changed.

A message is only a nudge on a topic. Listeners read the news from the database, so a lost or
doubled nudge does no harm.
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
