"""The part of the Windows event loop that runs anywhere."""

import asyncio
import socket

import pytest

from splinkscore.management.windows import next_connection


def test_an_aborted_connection_is_passed_over_until_the_listener_is_closed():
    arrivals = [OSError(22, "The specified network name is no longer available"), "tablet"]

    async def accept(listener):
        arrival = arrivals.pop(0) if arrivals else OSError(9, "Closed")
        if isinstance(arrival, OSError):
            raise arrival
        return arrival

    with socket.socket() as listener:
        assert asyncio.run(next_connection(accept, listener)) == "tablet"
    with pytest.raises(OSError, match="Closed"):
        asyncio.run(next_connection(accept, listener))
