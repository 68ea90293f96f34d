"""Handing sockets to the carrier, which is started when the server first becomes busy."""

import asyncio
import contextvars
import logging
import socket
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from time import monotonic, thread_time
from typing import Any, cast

from splinkscore.management.carrier import process
from splinkscore.management.carrier.link import Link

BUSY = 0.9
"""The event loop's share of a core. Below it, going through another process only adds delay."""
SAMPLE_SECONDS = 1.0

log = logging.getLogger(__name__)


class CarriedTransport(asyncio.Transport):
    """Stands in for a socket's own transport.

    That stays open and idle until the socket is lost, since macOS can lose a handle that is closed
    while on its way to another process.
    """

    def __init__(self, number: int, link: Link, own: asyncio.Transport) -> None:
        super().__init__()
        self._number, self._link, self._closing = number, link, False
        self.own, self.protocol = own, cast(asyncio.Protocol, own.get_protocol())

    def write(self, data: Any) -> None:
        self._link.call(self._number, "write", data)

    def pause_reading(self) -> None:
        self._link.call(self._number, "pause_reading")

    def resume_reading(self) -> None:
        self._link.call(self._number, "resume_reading")

    def close(self) -> None:
        self._closing = True
        self._link.call(self._number, "close")

    def is_closing(self) -> bool:
        return self._closing


class Carrier:
    """If its process stops, its sockets close. Pages reconnect, and the server goes on alone."""

    def __init__(self) -> None:
        self.task: asyncio.Task[None] | None = None
        self._ready: tuple[Link, socket.socket] | None = None
        self._carried: dict[int, CarriedTransport] = {}
        self._numbers = count()
        self._busy, self._sampled_at, self._used = False, monotonic(), thread_time()

    def offer(self, own: asyncio.Transport) -> asyncio.Transport:
        """The transport to use from now on. If that is still `own`, it may be offered again."""
        if not (hasattr(socket, "send_fds") and self._is_busy()):  # Windows has none
            return own
        if self.task is None:
            self.task = asyncio.create_task(self._run(), context=contextvars.Context())
        if self._ready is None or own.is_closing() or own.get_write_buffer_size():
            return own
        link, handles = self._ready
        try:
            socket.send_fds(handles, [b"."], [own.get_extra_info("socket").fileno()])
        except OSError:  # too many are on their way
            return own
        own.pause_reading()
        link.call(number := next(self._numbers), "open")
        self._carried[number] = CarriedTransport(number, link, own)
        return self._carried[number]

    def _is_busy(self) -> bool:
        if (passed := monotonic() - self._sampled_at) >= SAMPLE_SECONDS:
            before, self._used = self._used, thread_time()
            self._busy, self._sampled_at = self._used - before >= BUSY * passed, monotonic()
        return self._busy

    async def _run(self) -> None:
        try:
            with _running_process() as (link_end, handles):
                await self._listen(await Link.over(link_end), handles)
            log.warning("The process that carried rooms' sockets has stopped")
        except OSError as error:
            log.warning("A second process cannot carry rooms' sockets: %s", error)
        finally:
            self._ready = None
            while self._carried:
                self._carried.popitem()[1].own.close()

    async def _listen(self, link: Link, handles: socket.socket) -> None:
        async for batch in link.batches():
            for number, method, data in batch:
                if method == "data_received":
                    _deliver(self._carried[number], data)
                elif method == "connection_lost":
                    self._carried.pop(number).own.close()
                elif method == "ready":
                    log.info("The rooms are busy, so a second process now carries their sockets")
                    self._ready = link, handles
                else:
                    getattr(self._carried[number].protocol, method)()


def _deliver(transport: CarriedTransport, data: bytes) -> None:
    """As the event loop would: a closed socket hears no more, and a fault closes only its own."""
    if transport.is_closing():
        return
    try:
        transport.protocol.data_received(data)
    except Exception:
        log.exception("A socket's message could not be handled")
        transport.close()


@contextmanager
def _running_process() -> Iterator[tuple[socket.socket, socket.socket]]:
    """Yields the server's end of the link, and of the channel that sockets are passed through."""
    (link_end, their_link_end), (handles, their_handles) = socket.socketpair(), socket.socketpair()
    with link_end, handles:
        with their_link_end, their_handles:
            ends = (their_link_end.fileno(), their_handles.fileno())
            command = [sys.executable, "-P", "-m", process.__name__, *map(str, ends)]
            # In a session of its own, so that on Ctrl+C it still delivers the closing frames.
            running = subprocess.Popen(command, pass_fds=ends, start_new_session=True)  # noqa: S603
        handles.setblocking(False)
        with running:
            try:
                yield link_end, handles
            finally:
                running.kill()


carrier = Carrier()
