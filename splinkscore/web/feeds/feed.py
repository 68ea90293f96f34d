"""One task for each watched page: it renders a change once and hands it to every viewer."""

import asyncio
import contextvars
import json
import logging
import time
from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property

from channels.db import database_sync_to_async
from django.core.exceptions import ObjectDoesNotExist

from splinkscore import broadcast
from splinkscore.storage.outages import outage_behind
from splinkscore.web.feeds.snapshot import Snapshot

HEARTBEAT_SECONDS = 10
POLL_SECONDS = 2
REST_RATIO = 9
"""After an update, a feed rests this many times as long, so that watching never starves scoring."""
LONGEST_REST_SECONDS = 4
CROWD, LONGEST_REST_FOR_A_CROWD = 100, 12
"""Sending a large page to this many costs more than rendering it, so they may wait longer."""
VIEWERS_AT_A_TIME = 25

# Threads share one interpreter, so a second would only take turns from the pads' requests.
_renderer = ThreadPoolExecutor(1, "feed")
log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Source:
    topic: str
    version: Callable[[], int]
    snapshot: Callable[[], Snapshot]


@dataclass(frozen=True)
class Update:
    version: int
    parts: Mapping[str, str] = field(default_factory=dict)
    gone: bool = False

    @cached_property
    def text(self) -> str:
        if self.gone:
            return json.dumps({"type": "gone"})
        return json.dumps({"type": "update", "version": self.version, "parts": self.parts})


class Viewer:
    """A socket's outbox. Updates that wait are merged, so it never holds more than one page."""

    def __init__(self, version: int | None) -> None:
        self.version = version
        self._waiting: Update | None = None
        self._ready = asyncio.Event()

    def offer(self, update: Update) -> None:
        if self._waiting:
            older = {n: html for n, html in self._waiting.parts.items() if n not in update.parts}
            update = Update(update.version, {**older, **update.parts}, update.gone)
        self._waiting, self.version = update, update.version
        self._ready.set()

    async def next(self) -> Update:
        while self._waiting is None:
            self._ready.clear()
            await self._ready.wait()
        update, self._waiting = self._waiting, None
        return update


class Feed:
    def __init__(self, path: str, source: Source) -> None:
        self.path, self.source = path, source
        self.viewers: set[Viewer] = set()
        self.wake = asyncio.Event()
        self._shown: Snapshot | None = None
        self._greeted: set[Viewer] = set()
        self._last_beat = 0.0
        # It outlives the socket that started it, so it must not inherit that socket's context.
        self._task = asyncio.create_task(self._run(), context=contextvars.Context())

    async def _run(self) -> None:
        try:
            with broadcast.subscribe(self.source.topic, self.wake):
                while self.viewers:
                    self.wake.clear()
                    started = time.monotonic()
                    try:
                        await self._refresh()
                    except ObjectDoesNotExist:
                        for viewer in self.viewers:
                            viewer.offer(Update(0, gone=True))
                    except Exception as error:
                        # With no heartbeat the pages say that they are stale, which is true.
                        trace = not outage_behind(error)
                        log.error("Could not refresh %s: %s", self.path, error, exc_info=trace)
                    rest = (time.monotonic() - started) * REST_RATIO
                    crowded = len(self.viewers) >= CROWD
                    longest = LONGEST_REST_FOR_A_CROWD if crowded else LONGEST_REST_SECONDS
                    await asyncio.sleep(min(rest, longest))
                    # The timeout is also the fallback for a nudge that never came.
                    patience = HEARTBEAT_SECONDS if broadcast.hears_everything() else POLL_SECONDS
                    with suppress(TimeoutError):
                        await asyncio.wait_for(self.wake.wait(), patience)
        finally:
            del _feeds[self.path]

    async def _refresh(self) -> None:
        # Those who join during the read may have loaded a newer page; they wait for the next turn.
        viewers, old = list(self.viewers), self._shown
        held = {viewer.version for viewer in viewers}
        read = database_sync_to_async(self._read, thread_sensitive=False, executor=_renderer)
        self._shown, updates = await read(old, held)

        beat = time.monotonic() - self._last_beat >= HEARTBEAT_SECONDS / 2
        if beat:
            self._last_beat = time.monotonic()
        for index, viewer in enumerate(viewers, 1):
            if beat or viewer.version != self._shown.version or viewer not in self._greeted:
                viewer.offer(updates[viewer.version])
                if index % VIEWERS_AT_A_TIME == 0:
                    await asyncio.sleep(0)  # these are sent now, and requests get in between
        self._greeted = set(viewers)

    def _read(
        self, old: Snapshot | None, held: set[int | None]
    ) -> tuple[Snapshot, dict[int | None, Update]]:
        """The page now, and the update that takes each held version to it."""
        new = old if old and old.version == self.source.version() else self.source.snapshot()
        updates: dict[int | None, Update] = {new.version: Update(new.version)}
        if old and old is not new:
            updates[old.version] = Update(new.version, new.since(old))
        if behind := held - updates.keys():
            updates |= dict.fromkeys(behind, Update(new.version, new.whole()))
        return new, updates


_feeds: dict[str, Feed] = {}


def join(path: str, source: Source, viewer: Viewer) -> Feed:
    if path not in _feeds:
        _feeds[path] = Feed(path, source)
    feed = _feeds[path]
    feed.viewers.add(viewer)
    feed.wake.set()
    return feed


def leave(feed: Feed, viewer: Viewer) -> None:
    feed.viewers.discard(viewer)
    if not feed.viewers:
        feed.wake.set()
