"""Runs the server's own chores for as long as it serves."""

import asyncio

from splinkscore.rooms import chores
from splinkscore.web.middleware.body_limit import Message, Receive, Send


async def lifespan(scope: Message, receive: Receive, send: Send) -> None:
    await receive()
    running = asyncio.create_task(chores.run())
    await send({"type": "lifespan.startup.complete"})
    await receive()
    running.cancel()
    await send({"type": "lifespan.shutdown.complete"})
