import shutil

import pytest
from playwright.sync_api import expect

from tests.browser.screens import CHROMIUM_FLAGS, SIZES
from tests.server import Server

PATIENCE = 20_000
expect.set_options(timeout=PATIENCE)


@pytest.fixture(scope="session")
def browser_type_launch_args(browser_type_launch_args):
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    if not chromium:
        pytest.skip(
            "Browser tests need Chromium on PATH. Try `apt install chromium`, or see chromium.org."
        )
    return browser_type_launch_args | {"executable_path": chromium, "args": CHROMIUM_FLAGS}


@pytest.fixture(scope="session")
def server(browser, tmp_path_factory):
    """Shared by the tests that do not need a site to themselves."""
    with Server(tmp_path_factory.mktemp("site")) as running:
        yield running


@pytest.fixture
def device(browser, server):
    """Opens a page on a new device. A script error or a blocked resource fails the test."""
    contexts, faults = [], []

    def watch(page):
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on("console", lambda m: "Content Security" in m.text and faults.append(m.text))

    def open_page(size="tablet", site=server, **options):
        options = {"viewport": SIZES[size], "has_touch": True, "base_url": site.url} | options
        contexts.append(browser.new_context(**options))
        contexts[-1].set_default_timeout(PATIENCE)
        contexts[-1].on("page", watch)
        return contexts[-1].new_page()

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []
