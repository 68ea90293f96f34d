"""Opening the app's sockets without a server."""

import json
from contextlib import asynccontextmanager

from asgiref.testing import ApplicationCommunicator

from splinkscore.asgi import application

PATIENCE = 20


class Socket(ApplicationCommunicator):
    accepted = False

    async def read(self):
        return json.loads((await self.receive_output(PATIENCE))["text"])

    async def read_until(self, wanted):
        while not wanted(message := await self.read()):
            pass
        return message


@asynccontextmanager
async def connect(address, browser=None, origin="http://localhost:8000", host="localhost:8000"):
    path, _, query = address.partition("?")
    cookies = "; ".join(f"{c.key}={c.value}" for c in browser.cookies.values()) if browser else ""
    headers = {"host": host, "origin": origin, "cookie": cookies}
    socket = Socket(
        application,
        {
            "type": "websocket",
            "path": path,
            "query_string": query.encode(),
            "headers": [(k.encode(), v.encode()) for k, v in headers.items() if v],
        },
    )
    await socket.send_input({"type": "websocket.connect"})
    socket.accepted = (await socket.receive_output(PATIENCE))["type"] == "websocket.accept"
    try:
        yield socket
    finally:
        await socket.send_input({"type": "websocket.disconnect", "code": 1000})
        await socket.wait(PATIENCE)
