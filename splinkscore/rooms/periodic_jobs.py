"""Jobs that a server repeats: playing fixtures between bots, and deleting unused rooms."""

import asyncio
import logging
from collections.abc import Callable

from splinkscore.rooms.actor import in_thread
from splinkscore.services.rooms.bots import play_for_bots
from splinkscore.services.rooms.lifecycle import expire_rooms
from splinkscore.storage.outages import outage_behind

logger = logging.getLogger(__name__)


async def run() -> None:
    await asyncio.gather(_repeat(play_for_bots, 2), _repeat(expire_rooms, 3600))


async def _repeat(job: Callable[[], object], seconds: float) -> None:
    """A job that returns true has more to do, so it runs again after only a short pause."""
    while True:
        busy = None
        try:
            busy = await in_thread(job)
        except Exception as error:
            logger.error("%s failed: %s", job.__name__, error, exc_info=not outage_behind(error))
            await asyncio.sleep(30)
        await asyncio.sleep(0.1 if busy else seconds)
