"""One socket's outbox, and the updates that wait in it."""

import asyncio
import json
import time
import zlib
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

from splinkscore.web.feeds.snapshot import Snapshot


@dataclass(frozen=True)
class Source:
    """What a live page is made from. The pages of one topic share a subject."""

    topic: str
    subject: Callable[[], Any]
    """Reads the match or tournament as it is now. It has a `version`."""
    snapshot: Callable[[Any, str], Snapshot]
    """Takes the subject and a view."""
    guard: str = ""
    """The public id of the club or casual match whose viewers can be shut out, if there is one."""


class Page(NamedTuple):
    """Viewers of equal pages get the same updates."""

    path: str
    view: str = ""
    """Which part of it is shown: see `windows.View`."""


@dataclass(frozen=True)
class Update:
    version: int
    parts: Mapping[str, str] = field(default_factory=dict)
    view: str = ""
    gone: bool = False

    @cached_property
    def text(self) -> str:
        if self.gone:
            return json.dumps({"type": "gone"})
        about = {"type": "update", "version": self.version, "view": self.view, "now": time.time()}
        return json.dumps(about | {"parts": self.parts})

    @cached_property
    def deflated(self) -> bytes:
        """Made once for all its viewers. The WebSocket extension would do it once for each."""
        return zlib.compress(self.text.encode())


class Viewer:
    """Updates that wait are merged, so a slow socket is never owed more than one page."""

    def __init__(
        self, source: Source, page: Page, version: int | None = None, *, brief: bool = False
    ) -> None:
        self.source, self.page = source, page
        self.brief = brief
        """A change that it cannot see can wait for the next heartbeat."""
        self.version = version
        self.shown: Snapshot | None = None
        """What it holds once it has had its updates. None until its first."""
        self._waiting: Update | None = None
        self._ready = asyncio.Event()

    def look_at(self, view: str) -> None:
        self.page = self.page._replace(view=view)
        self.version = None  # it was that of another view

    def offer(self, update: Update) -> None:
        if self._waiting:
            older = {n: html for n, html in self._waiting.parts.items() if n not in update.parts}
            update = Update(update.version, {**older, **update.parts}, update.view, update.gone)
        self._waiting = update
        self._ready.set()

    async def next(self) -> Update:
        while self._waiting is None:
            self._ready.clear()
            await self._ready.wait()
        update, self._waiting = self._waiting, None
        return update
