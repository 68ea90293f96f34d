"""One task for each watched match or tournament.

It reads a change once, renders each page that the change touches once, and hands every viewer the
difference. Changes that arrive meanwhile are taken together in its next turn.
"""

import asyncio
import contextvars
import logging
import random
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from typing import Any, NamedTuple

from channels.db import database_sync_to_async
from django.core.exceptions import ObjectDoesNotExist

from splinkscore import broadcast
from splinkscore.storage.outages import outage_behind
from splinkscore.web.feeds.snapshot import Snapshot
from splinkscore.web.feeds.viewer import Page, Source, Update, Viewer
from splinkscore.web.middleware.writes_first import is_writing, wait_for_writes

HEARTBEAT_SECONDS = 10
POLL_SECONDS = 2
VIEWERS_AT_A_TIME = 50
LONGEST_GIVING_WAY = 1
"""Seconds that a turn waits for saves, if they follow each other without a gap."""

# Threads share one interpreter, so a second would only take turns from the pads' requests.
_renderer = ThreadPoolExecutor(1, "feed")
log = logging.getLogger(__name__)


class Need(NamedTuple):
    """A page, and what its viewer holds: a snapshot or, before its first update, a version."""

    page: Page
    held: Snapshot | int | None


class Feed:
    def __init__(self, source: Source) -> None:
        self.topic, self._subject = source.topic, source.subject
        self.viewers: set[Viewer] = set()
        self.wake = asyncio.Event()
        self._pages: dict[Page, Snapshot] = {}
        # It outlives the socket that started it, so it must not inherit that socket's context.
        self._task = asyncio.create_task(self._run(), context=contextvars.Context())

    async def _run(self) -> None:
        # Feeds that start together, as after a restart, should not all beat together.
        next_beat = time.monotonic() + HEARTBEAT_SECONDS * random.uniform(0.1, 1)
        try:
            with broadcast.subscribe(self.topic, self.wake):
                while self.viewers:
                    self.wake.clear()
                    if beat := time.monotonic() >= next_beat:
                        next_beat = time.monotonic() + HEARTBEAT_SECONDS
                    try:
                        await self._refresh(beat)
                    except ObjectDoesNotExist:
                        for viewer in self.viewers:
                            viewer.offer(Update(0, gone=True))
                    except Exception as error:
                        _report(self.topic, error)
                    # The heartbeat also makes up for a nudge that never came.
                    patience = next_beat - time.monotonic()
                    if not broadcast.hears_everything():
                        patience = min(patience, POLL_SECONDS)
                    with suppress(TimeoutError):
                        await asyncio.wait_for(self.wake.wait(), patience)
        finally:
            del _feeds[self.topic]

    async def _refresh(self, beat: bool) -> None:
        giving_way_until = time.monotonic() + LONGEST_GIVING_WAY
        await _give_way(giving_way_until)
        # Those who join during the read may have loaded a newer page; they wait for the next turn.
        needs = [
            (viewer, Need(viewer.page, viewer.shown or viewer.version)) for viewer in self.viewers
        ]
        sources = {need: viewer.source for viewer, need in needs}
        read = database_sync_to_async(self.read, thread_sensitive=False, executor=_renderer)
        updates, sent = await read(list(sources.items()), giving_way_until), 0
        for viewer, need in needs:
            if need not in updates:
                continue
            update, asking = updates[need], viewer.shown is None or viewer.version is None
            news = update.parts or (update.version != viewer.version and not viewer.brief)
            viewer.shown = self._pages[need.page]
            if need.page == viewer.page:
                viewer.version = update.version
            if beat or asking or news:
                viewer.offer(update)
                if (sent := sent + 1) % VIEWERS_AT_A_TIME == 0:
                    await asyncio.sleep(0)  # these are sent now, and requests get in between
                    await _give_way(giving_way_until)

    def read(self, needs: Sequence[tuple[Need, Source]], until: float) -> dict[Need, Update]:
        """Between pages it gives way to writes, until that reading of `monotonic()`."""
        _wait_for_writes(until)
        subject, updates = self._subject(), {}
        pages: dict[Page, Snapshot] = {}
        for need, source in needs:
            _wait_for_writes(until)
            try:
                if need.page not in pages:
                    pages[need.page] = self._snapshot(need.page, source, subject)
                updates[need] = _update(need, pages[need.page], subject.version)
            except ObjectDoesNotExist:
                raise
            except Exception as error:  # one page's fault must not stop the others
                _report(need.page.path, error)
        self._pages = pages
        return updates

    def _snapshot(self, page: Page, source: Source, subject: Any) -> Snapshot:
        old = self._pages.get(page)
        return old if old and old.is_current(subject) else source.snapshot(subject, page.view)


def _wait_for_writes(until: float) -> None:
    if is_writing():
        wait_for_writes(until - time.monotonic())


async def _give_way(until: float) -> None:
    if is_writing():
        await asyncio.get_running_loop().run_in_executor(_renderer, _wait_for_writes, until)


def _update(need: Need, new: Snapshot, version: int) -> Update:
    held, version = need.held, max(version, new.version)
    if held in (new, new.version, version):
        return Update(version, {}, need.page.view)
    parts = new.since(held) if isinstance(held, Snapshot) else new.whole()
    return Update(version, parts, need.page.view)


def _report(what: str, error: Exception) -> None:
    """With no heartbeat the pages will say that they are stale, which is true."""
    log.error("Could not refresh %s: %s", what, error, exc_info=not outage_behind(error))


_feeds: dict[str, Feed] = {}


@contextmanager
def watching(viewer: Viewer) -> Iterator[Feed]:
    topic = viewer.source.topic
    if topic not in _feeds:
        _feeds[topic] = Feed(viewer.source)
    feed = _feeds[topic]
    feed.viewers.add(viewer)
    feed.wake.set()
    try:
        yield feed
    finally:
        feed.viewers.discard(viewer)
        if not feed.viewers:
            feed.wake.set()
