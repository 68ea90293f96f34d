from pathlib import Path

import pytest

from tests.cluster.services import PostgreSQL
from tests.cluster.site import two_servers


def pytest_itemcollected(item):
    if Path(__file__).parent in item.path.parents:
        item.add_marker(pytest.mark.cluster)


@pytest.fixture(scope="session")
def postgresql():
    with PostgreSQL() as server:
        yield server


@pytest.fixture
def database_url(postgresql):
    with postgresql.database() as url:
        yield url


@pytest.fixture
def cluster(tmp_path, postgresql):
    """Servers `one` and `two` on a new database, with `stop_redis()` and `start_redis()`."""
    with two_servers(tmp_path, postgresql) as running:
        yield running
