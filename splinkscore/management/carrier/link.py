"""The connection between the server and the carrier. Each tells the other what to call."""

import asyncio
import marshal
import socket
from collections.abc import AsyncIterator
from contextlib import closing, suppress

Call = tuple[int, str, bytes]
"""A socket's number, a method of its asyncio transport or protocol, and any bytes for that."""

SIZE_BYTES = 4


class Link:
    """The calls made in one turn of the event loop travel together, in order."""

    def __init__(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self._reader, self._writer = reader, writer
        self._batch: list[Call] = []

    @classmethod
    async def over(cls, end: socket.socket) -> "Link":
        return cls(*await asyncio.open_connection(sock=end))

    def call(self, number: int, method: str, data: bytes = b"") -> None:
        if not self._batch:
            asyncio.get_running_loop().call_soon(self._flush)
        self._batch.append((number, method, data))

    async def batches(self) -> AsyncIterator[list[Call]]:
        """What the other side sends, until it has gone."""
        with closing(self._writer), suppress(asyncio.IncompleteReadError, ConnectionError):
            while True:
                size = int.from_bytes(await self._reader.readexactly(SIZE_BYTES))
                yield marshal.loads(await self._reader.readexactly(size))  # noqa: S302

    def _flush(self) -> None:
        # Bytes that go to several sockets are one object, which `marshal` writes once.
        packed, self._batch = marshal.dumps(self._batch), []
        if not self._writer.is_closing():
            self._writer.write(len(packed).to_bytes(SIZE_BYTES) + packed)
