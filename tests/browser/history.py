"""Back and Forward as people's browsers do them: with the cache that Playwright turns off."""

from contextlib import contextmanager, suppress

from playwright.sync_api import Error, sync_playwright

from tests.browser.screens import CHROMIUM_FLAGS
from tests.programs import chromium
from tests.server import eventually

MARK = """addEventListener("pageshow", ({ persisted }) => {
  [window.shown, window.kept] = [Math.random(), persisted];
})"""


@contextmanager
def browser_with_cache():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=chromium(),
            args=CHROMIUM_FLAGS,
            ignore_default_args=["--disable-back-forward-cache"],
        )


def go(page, steps):
    """Returns whether the page came out of the cache. It must have been opened with `MARK`."""

    def showing():
        with suppress(Error):  # between two documents
            return page.evaluate("window.shown && [window.shown, window.kept]")

    before = eventually(showing, 20)
    page.evaluate(f"setTimeout(() => history.go({steps}))")
    return eventually(lambda: (now := showing()) != before and now, 20)[1]
