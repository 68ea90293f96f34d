"""Reaching all of a site's processes, through Redis if the site has it."""

from threading import Lock
from typing import TYPE_CHECKING

from django.conf import settings

from splinkscore.broadcast.hub import wake

if TYPE_CHECKING:
    from splinkscore.broadcast.relay import Relay

_relays: list["Relay"] = []
_starting = Lock()


def connect() -> "Relay | None":
    """Starts to listen to the other processes, unless that has been done. It does not wait."""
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
    """False while another process could change something without a nudge arriving here."""
    relay = connect()
    return bool(relay.up) if relay else not settings.SEVERAL_PROCESSES


def count(key: str, seconds: int) -> int:
    """Adds one to a counter that all processes share, or gives 0. It waits for Redis's answer."""
    relay = connect()
    return relay.count(key, seconds) if relay else 0
