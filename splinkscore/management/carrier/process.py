"""The carrier itself. It loads no Django, and ends when the server does."""

import asyncio
import os
import socket
import sys
from contextlib import suppress
from functools import partial
from time import monotonic
from typing import cast

from splinkscore.management.carrier.link import Link

BYTES_A_SECOND = 64 * 1024
"""Far more than a room accepts. Without a limit, a flood would queue ahead of everyone's moves."""


class CarriedSocket(asyncio.Protocol):
    """Tells the server what the socket's own protocol would have been told."""

    def __init__(self, number: int, link: Link, sockets: dict[int, "CarriedSocket"]) -> None:
        self._number, self._link, self._sockets = number, link, sockets
        self._bytes, self._since = 0, monotonic()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self._sockets[self._number] = self

    def data_received(self, data: bytes) -> None:
        self._link.call(self._number, "data_received", data)
        self._bytes += len(data)
        if self._bytes > BYTES_A_SECOND:
            self._keep_to_the_limit()

    def pause_writing(self) -> None:
        self._link.call(self._number, "pause_writing")

    def resume_writing(self) -> None:
        self._link.call(self._number, "resume_writing")

    def connection_lost(self, error: Exception | None) -> None:
        del self._sockets[self._number]
        self._link.call(self._number, "connection_lost")

    def obey(self, method: str, data: bytes = b"") -> None:
        if self._transport.is_closing():
            return
        if method == "write":
            self._transport.write(data)
        else:
            getattr(self._transport, method)()

    def _keep_to_the_limit(self) -> None:
        rest = max(self._since + self._bytes / BYTES_A_SECOND - monotonic(), 0)
        self._bytes, self._since = 0, monotonic() + rest
        if rest:
            self.obey("pause_reading")
            asyncio.get_running_loop().call_later(rest, self.obey, "resume_reading")


def _give_way_to_the_server() -> None:
    """Linux often wakes this on the server's core. A batch process waits for its turn there."""
    if sys.platform == "linux":
        with suppress(OSError):  # a sandbox may refuse
            os.sched_setscheduler(0, os.SCHED_BATCH, os.sched_param(0))


async def carry(link_end: socket.socket, handles: socket.socket) -> None:
    link, loop = await Link.over(link_end), asyncio.get_running_loop()
    sockets: dict[int, CarriedSocket] = {}
    link.call(0, "ready")
    async for batch in link.batches():
        for number, method, data in batch:
            if method == "open":
                (handle,) = socket.recv_fds(handles, 1, 1)[1]
                protocol = partial(CarriedSocket, number, link, sockets)
                await loop.connect_accepted_socket(protocol, socket.socket(fileno=handle))
            elif number in sockets:
                sockets[number].obey(method, data)


if __name__ == "__main__":
    import uvloop

    _give_way_to_the_server()
    uvloop.run(carry(*(socket.socket(fileno=int(handle)) for handle in sys.argv[1:])))
