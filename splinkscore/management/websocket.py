"""Uvicorn's WebSocket protocol, with a shortcut for rooms that goes round ASGI's queues.

Through ASGI, one move wakes five tasks and is framed once for each player. An application that
finds `DIRECT` among its scope's extensions may use the shortcut, and on a busy server its
socket is handed to the `carrier`. Other sockets are as they were.
"""

from collections.abc import Callable
from functools import lru_cache

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import Frame, Opcode
from websockets.http11 import Request

from splinkscore.management.carrier import handover
from splinkscore.web.rooms.socket import DIRECT


@lru_cache(maxsize=1)  # everyone in a room is sent the same text, one after another
def _frame(text: str) -> bytes:
    """Never compressed, which is allowed even on a socket that has agreed on compression."""
    return Frame(Opcode.TEXT, text.encode()).serialize(mask=False)


class DirectProtocol(WebSocketsSansIOProtocol):
    """Implements `web.rooms.socket.DirectSocket`."""

    on_text: Callable[[str], bool] | None = None

    def handle_connect(self, event: Request) -> None:
        super().handle_connect(event)
        if not self.close_sent:
            self.scope["extensions"][DIRECT] = {"socket": self}

    def send_now(self, text: str) -> bool:
        if self.close_sent or self.transport.is_closing() or not self.writable.is_set():
            return False
        self.transport.write(_frame(text))
        return True

    def handle_text(self, event: Frame) -> None:
        # Reading is paused while an earlier message waits in ASGI's queue, and order must be kept.
        if self.on_text and event.fin and not (self.read_paused or self.close_sent):
            data = bytes(event.data)
            if data.isascii() and self.on_text(data.decode()):
                if not isinstance(self.transport, handover.CarriedTransport):
                    self.transport = handover.carrier.offer(self.transport)
                return
        super().handle_text(event)
