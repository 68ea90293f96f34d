"""An event loop for Windows that goes on listening after a connection is aborted.

Python's default loop closes the listening socket when that happens:
https://github.com/python/cpython/issues/93821. The selector loop does not, but on Windows it is
limited to 512 sockets.
"""

import asyncio
import socket
import sys
from collections.abc import Awaitable, Callable
from typing import Any

PAUSE_SECONDS = 0.01
"""Between tries, so that a lasting error does not become a busy loop."""


async def next_connection(
    accept: Callable[[socket.socket], Awaitable[Any]], listener: socket.socket
) -> Any:
    while True:
        try:
            return await accept(listener)
        except OSError:
            if listener.fileno() == -1:
                raise
            await asyncio.sleep(PAUSE_SECONDS)


if sys.platform == "win32":

    class _Proactor(asyncio.IocpProactor):
        def accept(self, listener: socket.socket) -> asyncio.Future[Any]:
            return asyncio.create_task(next_connection(super().accept, listener))

    def new_loop() -> asyncio.AbstractEventLoop:
        return asyncio.ProactorEventLoop(_Proactor())
