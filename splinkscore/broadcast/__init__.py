"""Telling live pages that something has changed.

A notification carries only a topic, such as one match. Listeners then read the database, so a
repeated notification does no harm, and a lost one only delays an update.
"""

from threading import Lock
from typing import TYPE_CHECKING

from django.conf import settings

from splinkscore.broadcast.hub import subscribe as subscribe
from splinkscore.broadcast.hub import wake

if TYPE_CHECKING:
    from splinkscore.broadcast.relay import Relay

_relays: list["Relay"] = []
_starting = Lock()


def connect() -> "Relay | None":
    """The Redis relay, started on first use, or None if there is no Redis. It never blocks."""
    if not settings.REDIS_URL:
        return None
    with _starting:
        if not _relays:
            from splinkscore.broadcast.relay import Relay  # only the `cluster` extra has redis

            _relays.append(Relay(settings.REDIS_URL))
    return _relays[0]


def publish(topic: str) -> None:
    """Wake the topic's listeners in every process. Safe from any thread; it never blocks."""
    wake(topic)
    tell_others(topic)


def tell_others(topic: str) -> None:
    """Wake the topic's listeners in other processes only. It never blocks."""
    if relay := connect():
        relay.send(topic)


def hears_everything() -> bool:
    """Whether every change is announced to this process. If not, listeners must poll."""
    relay = connect()
    return bool(relay.up) if relay else not settings.SEVERAL_PROCESSES


def count(key: str, seconds: int) -> int:
    """Adds one to a counter in Redis and returns it, or 0 without Redis. This one blocks."""
    relay = connect()
    return relay.count(key, seconds) if relay else 0


def match_topic(public_id: str) -> str:
    return f"match:{public_id}"


def tournament_topic(public_id: str) -> str:
    return f"tournament:{public_id}"


def room_topic(public_id: str) -> str:
    return f"room:{public_id}"


def seat_link_topic(public_id: str) -> str:
    return f"seat-link:{public_id}"


def access_topic(public_id: str) -> str:
    """Who may see this club, or this casual match, has changed."""
    return f"access:{public_id}"
