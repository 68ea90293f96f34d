"""No GET stores anything but its session, or takes the write lock: a reader holds up nobody."""

import re
from contextlib import contextmanager

import pytest
from django.db import connection

from splinkscore.services.players import records
from splinkscore.services.players.records import worker
from tests.seasons import event
from tests.web.api.test_roles import CALLS, OWNER, furnished, token_of
from tests.web.roles import ROUTES

pytestmark = pytest.mark.django_db
# Inside a test, a transaction shows as a savepoint. On SQLite it would take the write lock.
WRITE = re.compile(r"INSERT|UPDATE|DELETE|SAVEPOINT|SELECT .* FOR UPDATE")
SESSION = re.compile(r'SAVEPOINT \S+\n(INSERT INTO|UPDATE) "django_session".*\n')


@contextmanager
def writes():
    """Gives a list, which holds the block's writes once it has ended."""
    found = []

    def note(execute, sql, *rest):
        if WRITE.match(sql):
            found.append(sql)
        return execute(sql, *rest)

    with connection.execute_wrapper(note):
        yield found
    found[:] = SESSION.sub("", "".join(f"{sql}\n" for sql in found)).splitlines()


@pytest.mark.slow
def test_no_page_and_no_api_read_writes(monkeypatch):
    site, wrong = furnished(), {}
    event(site.users[OWNER], "Not Counted")
    monkeypatch.setattr(worker, "_wait_for_next_run", lambda: None)
    token = token_of(site, OWNER)

    for route in (route for route in ROUTES if "get" in route.methods):
        # One who is signed in and one who is not, where the route lets both in.
        for role in {OWNER, min(route.who - {"administrator"}, default="administrator")}:
            with writes() as wrong[route.name, route.args, role]:
                site.browsers[role].get(route.address(site))
    for call in (call for call in CALLS if call.route.startswith("GET ")):
        address = call.route.removeprefix("GET ").format_map(vars(site))
        with writes() as wrong[call.route]:
            assert token.get(f"/api/v1{address}").status_code == 200

    assert {read: found for read, found in wrong.items() if found} == {}
    with writes() as found:
        records.catch_up()
    assert found, "The records were behind all along, and a write is noticed."
