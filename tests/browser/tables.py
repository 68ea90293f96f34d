"""Getting browsers to a digital table, with a deal that suits the test."""

import json
import sqlite3
from contextlib import closing
from itertools import count

from playwright.sync_api import expect

from splinkscore.games import get_game
from tests.browser.steps import button, choose

DEAL_AT = 16
RENAME = "(field, name) => { field.value = name; field.dispatchEvent(new Event('change')); }"


class Onlooker:
    """Reads a page's socket."""

    def __init__(self, page):
        self.page, self.update, self.events = page, {}, []
        page.on("websocket", lambda socket: socket.on("framereceived", self._take))

    def _take(self, text):
        if (message := json.loads(text))["type"] == "update":
            self.update = message
            self.events += message["events"]

    def wait_for(self, condition):
        for _try in range(1000):
            if self.update and condition():
                return
            self.page.wait_for_timeout(20)
        raise AssertionError(f"It never happened: {self.update}")


def make_room(host, server, game, shape, wanted, options=None):
    """A room whose first deal, if made at DEAL_AT, is one that `wanted` accepts."""
    game = get_game(game)
    options = game.clean_options(options or {})
    seed = next(
        seed
        for seed in map(str, count())
        if wanted(game.engine.deal(options, shape, f"{seed}/{DEAL_AT}", frozenset(), 1))
    )
    # The seed is read when the first socket opens, so the first load must not open one.
    host.route("**/room/room.js", lambda route: route.abort())
    host.goto("/play/")
    host.get_by_label("Your name").fill("Ana")
    choose(host, game.name)
    button(host, "Make a room for friends").tap()
    code = host.locator(".room-code").text_content()
    with closing(sqlite3.connect(server.folder / "data" / "db.sqlite3")) as database, database:
        database.execute("UPDATE splinkscore_room SET seed = ? WHERE code = ?", [seed, code])
    host.unroute("**/room/room.js")
    host.reload()
    return code


def join(guest, code, seat):
    guest.goto("/play/")
    guest.get_by_label("Your name").fill("Bo")
    guest.get_by_label("Room code").fill(code)
    button(guest, "Join").tap()
    guest.locator(f"#sit-{seat}").tap()
    button(guest, "I’m ready").tap()
    expect(guest.locator("#ready")).to_have_attribute("aria-pressed", "true")


def deal(host):
    """Pads the log by renaming the host, so that the deal is the entry at DEAL_AT."""
    page = host.page
    page.wait_for_timeout(300)
    while (seq := host.update["seq"]) < DEAL_AT - 2:
        # By script, since a shared device does not show the field.
        page.get_by_label("Your name").evaluate(RENAME, "Ana" + "." * (DEAL_AT - 3 - seq))
        host.wait_for(lambda seq=seq: host.update["seq"] > seq)
    button(page, "I’m ready").tap()
    host.wait_for(lambda: host.update["deal"] == DEAL_AT)
    at_table(page)


def at_table(page):
    expect(page.locator("#table")).to_be_visible()
    expect(page.locator("#veil")).to_be_hidden()
