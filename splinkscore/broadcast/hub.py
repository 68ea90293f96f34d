"""Publish and subscribe within one process."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager, suppress

EVERYTHING = "*"

# The tuples are replaced, never changed, so that request threads can read them without a lock.
_listeners: dict[str, tuple[tuple[asyncio.AbstractEventLoop, asyncio.Event], ...]] = {}


def wake(topic: str) -> None:
    """Wake the topic's listeners. Safe from any thread."""
    for name in list(_listeners) if topic == EVERYTHING else [topic]:
        for loop, event in _listeners.get(name, ()):
            with suppress(RuntimeError):  # the loop has closed
                loop.call_soon_threadsafe(event.set)


@contextmanager
def subscribe(topic: str, event: asyncio.Event) -> Iterator[None]:
    """Have `event` set whenever the topic is published."""
    listener = (asyncio.get_running_loop(), event)
    _listeners[topic] = (*_listeners.get(topic, ()), listener)
    try:
        yield
    finally:
        if others := tuple(other for other in _listeners[topic] if other is not listener):
            _listeners[topic] = others
        else:
            del _listeners[topic]
