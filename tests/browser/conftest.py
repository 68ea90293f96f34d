import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.screens import CHROMIUM_FLAGS, SIZES
from tests.browser.steps import FORGET_LAST_TAP
from tests.programs import chromium, lightest_chromium
from tests.server import Server

PATIENCE = 20_000
expect.set_options(timeout=PATIENCE)


# Not for the whole run: while Playwright's event loop exists, Django refuses to touch the database.
@pytest.fixture(scope="module")
def browser():
    path = lightest_chromium()
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=CHROMIUM_FLAGS)


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """Shared by the tests that do not need a site to themselves."""
    with Server(tmp_path_factory.mktemp("site")) as running:
        yield running


@pytest.fixture
def device(browser, server, request):
    """Opens a page on a new device. A script error or a blocked resource fails the test."""
    if whole := request.node.get_closest_marker("whole_chromium"):
        browser = browser.browser_type.launch(executable_path=chromium(), args=CHROMIUM_FLAGS)
    contexts, faults = [], []

    def watch(page):
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on("console", lambda m: "Content Security" in m.text and faults.append(m.text))

    def open_page(size="tablet", site=server, **options):
        options = {"viewport": SIZES[size], "has_touch": True, "base_url": site.url} | options
        contexts.append(browser.new_context(**options))
        contexts[-1].set_default_timeout(PATIENCE)
        contexts[-1].add_init_script(FORGET_LAST_TAP)
        contexts[-1].on("page", watch)
        return contexts[-1].new_page()

    yield open_page
    for context in contexts:
        context.close()
    if whole:
        browser.close()
    assert faults == []
