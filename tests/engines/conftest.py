import pytest

from tests.browser.screens import SIZES
from tests.engines.drivers import START
from tests.engines.person import PATIENCE, Person
from tests.server import Server


@pytest.fixture(scope="module", params=START)
def engine(request):
    return request.param


@pytest.fixture(scope="module")
def driver(engine):
    with START[engine]() as running:
        # A driver that never answers must fail the test, not hold up the run.
        running.command_executor.client_config.timeout = 2 * PATIENCE
        running.set_page_load_timeout(PATIENCE)
        running.set_window_size(**SIZES["tablet"])
        yield running


@pytest.fixture(scope="module")
def server(engine, tmp_path_factory):
    with Server(tmp_path_factory.mktemp(engine)) as running:
        yield running


@pytest.fixture
def person(driver, server, wifi):
    """At the front page, on plain HTTP as at a venue. A script error fails the test."""
    someone = Person(driver, wifi.url)
    someone.open("/")
    assert driver.execute_script("return isSecureContext") is False
    yield someone
    fault = driver.execute_script("return sessionStorage.fault")
    driver.get("about:blank")
    assert fault is None
    assert "Traceback" not in server.log
