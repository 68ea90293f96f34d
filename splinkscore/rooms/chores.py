"""What a server does with no socket asking: bots' fixtures, and clearing away unused rooms."""

import asyncio
import logging
from collections.abc import Callable

from splinkscore.rooms.actor import in_thread
from splinkscore.services.rooms.bots import play_for_bots
from splinkscore.services.rooms.lifecycle import expire_rooms

logger = logging.getLogger(__name__)


async def run() -> None:
    await asyncio.gather(_repeat(play_for_bots, 2), _repeat(expire_rooms, 3600))


async def _repeat(chore: Callable[[], object], seconds: float) -> None:
    """A chore that found work is asked again soon, with a gap for live rooms to be served in."""
    while True:
        busy = None
        try:
            busy = await in_thread(chore)
        except Exception:
            logger.exception("%s failed", chore.__name__)
            await asyncio.sleep(30)
        await asyncio.sleep(0.1 if busy else seconds)
