import inspect
import sys

import pytest
from asgiref.sync import async_to_sync

from splinkscore.management.carrier import handover
from splinkscore.rooms import actor, attendance, clock, members
from tests.rooms.venue import Venue


@pytest.hookimpl(tryfirst=True)
def pytest_pyfunc_call(pyfuncitem):
    """Runs `async def` tests, with their database calls on the test's own thread."""
    test = pyfuncitem.obj
    if not inspect.iscoroutinefunction(test):
        return None
    arguments = {name: pyfuncitem.funcargs[name] for name in inspect.signature(test).parameters}

    async def run():
        async with arguments["venue"]:
            await test(**arguments)

    async_to_sync(run)()
    return True


@pytest.fixture
def venue(transactional_db, monkeypatch):
    """Rooms in this process, with no waiting."""
    monkeypatch.setattr(clock, "COUNTDOWN", 0)
    monkeypatch.setattr(actor, "RETRY_SECONDS", 0)
    monkeypatch.setattr(members, "MESSAGES_A_SECOND", 10_000)
    monkeypatch.setitem(attendance.SECONDS, attendance.LEFT, 0)
    return Venue()


@pytest.fixture
def busy(monkeypatch):
    """The server counts as busy, so it hands sockets to a carrier of this test's own."""
    if sys.platform == "win32":
        pytest.skip("Windows cannot pass sockets this way.")
    monkeypatch.setattr(handover.Carrier, "_is_busy", lambda self: True)
    monkeypatch.setattr(handover, "carrier", handover.Carrier())
