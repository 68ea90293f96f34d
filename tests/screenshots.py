"""Takes the docs' pictures from the demo: `python -m tests.screenshots`."""

import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import expect, sync_playwright

from tests.browser.screens import CHROMIUM_FLAGS
from tests.browser.steps import (
    USUAL,
    button,
    choose,
    expect_live,
    expect_sent,
    link,
    start_match,
    tap,
)
from tests.server import Server

FOLDER = Path(__file__).parent.parent / "docs" / "screenshots"
ADD_ORGANISER = """
dana = User.objects.create_user("dana", password="demo")
Tournament.objects.get(name__startswith="Riverside").organisers.add(dana)
"""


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


def offline(page):
    start_match(page)
    tap(page, USUAL)
    button(page, "Save round 1").tap()
    expect_sent(page, 1)
    page.context.set_offline(True)
    tap(page, USUAL)
    button(page, "Save round 2").tap()
    expect(page.locator("[data-live]")).to_contain_text("Offline")


def room(page):
    page.goto("/play/")
    page.get_by_label("Your name").fill("Maya")
    button(page, "Make a room for friends").tap()
    page.locator("#ready").wait_for()


def tv(page):
    page.goto("/")
    link(page, "Riverside Open").tap()
    expect_live(page)
    page.goto(f"{page.url}tv/")


def desk(page):
    page.goto("/account/sign-in/")
    page.get_by_label("Username").fill("dana")
    page.get_by_label("Password").fill("demo")
    button(page, "Sign in").tap()
    link(page, "Riverside Open").tap()
    link(page, "Desk").tap()
    expect_live(page)


# The scene, its width and height, and its format. Only the README's are worth a PNG's bytes.
PICTURES = [
    (pad, 1024, 768, "png"),
    (bracket, 1024, 768, "png"),
    (table, 390, 768, "png"),
    (offline, 390, 768, "jpg"),
    (room, 390, 768, "jpg"),
    (tv, 1024, 576, "jpg"),
    (desk, 1024, 640, "jpg"),
]


def main():
    FOLDER.mkdir(exist_ok=True)
    expect.set_options(timeout=60_000)
    with (
        TemporaryDirectory() as scratch,
        Server(scratch, "--demo") as server,
        sync_playwright() as p,
    ):
        browser = p.chromium.launch(executable_path=shutil.which("chromium"), args=CHROMIUM_FLAGS)
        server.python(ADD_ORGANISER)
        for scene, width, height, suffix in PICTURES:
            size = {"width": width, "height": height}
            page = browser.new_page(base_url=server.url, viewport=size, has_touch=True)
            scene(page)
            page.wait_for_timeout(400)
            quality = 70 if suffix == "jpg" else None
            page.screenshot(path=FOLDER / f"{scene.__name__}.{suffix}", quality=quality)
            page.close()


if __name__ == "__main__":
    main()
