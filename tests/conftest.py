import pytest
from django.core.cache import cache
from django.test import Client
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--no-skips", action="store_true", help="count a skipped test as a failure")
    parser.addoption(
        "--database-only",
        action="store_true",
        help="run only the tests that use the test database, and no browser",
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
    return bool(wanted) and "browser" not in item.fixturenames


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(config, items):
    if config.getoption("--database-only"):
        config.hook.pytest_deselected(items=[item for item in items if not on_database(item)])
        items[:] = filter(on_database, items)


@pytest.fixture(autouse=True)
def fresh_rate_limits():
    cache.clear()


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
