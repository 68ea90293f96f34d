import gc
from zlib import crc32

import pytest
from django.core.cache import cache
from django.db import connection
from django.test import Client
from hypothesis import settings

from tests.relay import Relay
from tests.soak import scaled

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")
gc.set_threshold(50_000)  # as the command does, and for the same gain


# Locking, and what a column will hold, differ between databases from one case to the next.
EVERY_CASE_ON_EACH_DATABASE = (
    "races.py",
    "test_deleted_rows.py",
    "test_odd_input.py",
    "test_backup.py",
)
# Between them these ask for every page, form, socket and operation.
EVERY_ROUTE = ("test_roles.py", "test_reads_do_not_write.py", "test_feeds.py")
SQLITE_ONLY = ("test_write_plan.py",)


def pytest_addoption(parser):
    parser.addoption("--no-skips", action="store_true", help="count a skipped test as a failure")
    parser.addoption(
        "--retry-browsers",
        action="store_true",
        help="give a test in a browser a second try; the summary lists each that needed it",
    )
    parser.addoption(
        "--database-only",
        action="store_true",
        help="run only the tests that use the test database, less those that repeat SQL",
    )


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    report = yield
    if report.skipped and item.config.getoption("--no-skips"):
        report.outcome, report.longrepr = "failed", f"Skipped: {report.longrepr}"
    return report


def on_database(item):
    wanted = item.get_closest_marker("django_db") or {"db", "transactional_db"} & {
        *item.fixturenames
    }
    return bool(wanted) and "browser" not in item.fixturenames and item.path.name not in SQLITE_ONLY


def without_repeats(items):
    """A test's cases send much the same SQL, so one shows that a second database takes it."""
    seen = set()
    for item in items:
        if item.function not in seen or item.path.name.endswith(EVERY_CASE_ON_EACH_DATABASE):
            yield item
        seen.add(item.function)


def worth_repeating(item):
    """A page's SQL is that of the services and queries, so a quarter of its own tests will do."""
    if item.path.name.endswith(EVERY_CASE_ON_EACH_DATABASE + EVERY_ROUTE):
        return True
    if item.get_closest_marker("slow"):
        return False
    return not item.nodeid.startswith("tests/web/") or crc32(item.name.encode()) % 4 == 0


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(config, items):
    if config.getoption("--retry-browsers"):
        for item in items:
            if item.nodeid.startswith(("tests/browser/", "tests/engines/")):
                item.add_marker(pytest.mark.flaky(reruns=1))
    if config.getoption("--database-only"):
        kept = list(filter(on_database, items))
        kept = scaled(list(filter(worth_repeating, without_repeats(kept))), kept)
        config.hook.pytest_deselected(items=list({*items} - {*kept}))
        items[:] = kept


@pytest.fixture(scope="session")
def django_db_setup(django_db_setup, django_db_blocker):
    yield
    # A background thread may still hold a connection, and PostgreSQL drops no database in use.
    if connection.vendor == "postgresql":
        with django_db_blocker.unblock(), connection.cursor() as cursor:
            cursor.execute(
                "SELECT pg_terminate_backend(pid) FROM pg_stat_activity"
                " WHERE datname = current_database() AND pid <> pg_backend_pid()"
            )


@pytest.fixture(autouse=True)
def fresh_rate_limits():
    cache.clear()


@pytest.fixture(autouse=True)
def records_without_a_worker(monkeypatch):
    """Another thread cannot see a test's uncommitted rows, so a waiting reader does its work."""
    from splinkscore.services.players import records
    from splinkscore.services.players.records import worker

    monkeypatch.setattr(worker, "_wait_for_next_run", records.catch_up)


@pytest.fixture
def organiser(db):
    from tests.factories import UserFactory

    return UserFactory()


@pytest.fixture
def desk(organiser):
    """The organiser's browser."""
    client = Client()
    client.force_login(organiser)
    return client


@pytest.fixture
def wifi(server):
    """A network between the browser and the server, which a test can cut."""
    with Relay(server) as relay:
        yield relay
