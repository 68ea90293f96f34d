"""Runs the rooms' periodic jobs for as long as it serves."""

import asyncio

from splinkscore.rooms import periodic_jobs
from splinkscore.services.players.records import worker
from splinkscore.web.middleware.body_limit import Message, Receive, Send


async def lifespan(scope: Message, receive: Receive, send: Send) -> None:
    await receive()
    running = [asyncio.create_task(job) for job in (periodic_jobs.run(), worker.run())]
    await send({"type": "lifespan.startup.complete"})
    await receive()
    for task in running:
        task.cancel()
    await send({"type": "lifespan.shutdown.complete"})
