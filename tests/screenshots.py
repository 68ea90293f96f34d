"""Takes the README's pictures from the demo: `python -m tests.screenshots`."""

import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from tests.browser.screens import CHROMIUM_FLAGS
from tests.browser.steps import USUAL, button, choose, expect_live, link, start_match, tap
from tests.server import Server

FOLDER = Path(__file__).parent.parent / "docs" / "screenshots"


def pad(page):
    start_match(page)
    tap(page, USUAL)
    button(page, "Save round 1").tap()
    tap(page, "1 4 8 Next 2 0 1 9 Cards 3 WILD")


def bracket(page):
    page.emulate_media(color_scheme="dark")
    page.goto("/")
    link(page, "Riverside Open").tap()
    expect_live(page)
    button(page, "Quarter-finals").tap()


def table(page):
    page.goto("/play/")
    page.get_by_label("Your name").fill("Maya")
    choose(page, "Expert")
    button(page, "Play against bots").tap()
    page.locator("#piles .place:has(.face)").nth(3).wait_for()
    page.locator("#freeze").wait_for(state="hidden")
    page.locator("#flip").tap()


def main():
    FOLDER.mkdir(exist_ok=True)
    with (
        TemporaryDirectory() as scratch,
        Server(scratch, "--demo") as server,
        sync_playwright() as p,
    ):
        browser = p.chromium.launch(executable_path=shutil.which("chromium"), args=CHROMIUM_FLAGS)
        for scene, width in ((pad, 1024), (bracket, 1024), (table, 390)):
            size = {"width": width, "height": 768}
            page = browser.new_page(base_url=server.url, viewport=size, has_touch=True)
            scene(page)
            page.wait_for_timeout(400)
            page.screenshot(path=FOLDER / f"{scene.__name__}.png")


if __name__ == "__main__":
    main()
