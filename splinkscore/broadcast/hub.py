"""Publish and subscribe within one process."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager, suppress

# The tuples are replaced, never changed, so that request threads can read them without a lock.
_listeners: dict[str, tuple[tuple[asyncio.AbstractEventLoop, asyncio.Event], ...]] = {}


def publish(topic: str) -> None:
    """Wake the topic's listeners. Safe from any thread."""
    for loop, event in _listeners.get(topic, ()):
        with suppress(RuntimeError):  # the loop has closed
            loop.call_soon_threadsafe(event.set)


def tell_others(topic: str) -> None:
    """Wake the topic's listeners in other processes only. It never blocks."""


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
