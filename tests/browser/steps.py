"""Things that people do in the browser."""

import time
from functools import cache
from itertools import product

from playwright.sync_api import expect

NAMES = ["Maya", "Theo", "Ruth", "Ellie"]
USUAL = "2 1 1 7 9 Next 1 2 SPLINK! SPLINK! 7 Next 1 2"
"""21 and 17, both out, against 9 less 7 and 12 less 12."""

FORGET_LAST_TAP = """
if (location.host) {
  if (!sessionStorage.tappedTwice) localStorage.removeItem("splinkscore:last-tap");
  delete sessionStorage.tappedTwice;
}
"""
"""A test taps a new page sooner than a person can, which the site would take for a double tap."""


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def link(page, name):
    return page.get_by_role("link", name=name).first


def tab(page, name):
    """One of the organiser's five."""
    page.get_by_role("navigation", name="Organising").get_by_role("link", name=name).click()


def choose(page, name):
    page.get_by_role("radio", name=name, exact=True).check()


def expect_live(page):
    expect(page.locator("[data-live]")).to_have_attribute("data-state", "live")


def start_match(page, target=100, singles=None):
    """Returns the match's id."""
    page.goto("/")
    link(page, "Score a match").tap()
    if singles:
        choose(page, "Cutthroat (singles)")
        choose(page, str(singles))
    for seat, name in enumerate(NAMES[:singles]):
        page.locator(f"[name=name_{seat}]").fill(name)
    page.get_by_label("Play to").fill(str(target))
    button(page, "Start scoring").tap()
    expect_live(page)
    return page.url.split("/")[-3]


def tap(page, keys):
    for key in keys.split():
        button(page.locator(".keys"), key).tap()


def type_numbers(page, numbers):
    for number in numbers.split():
        page.keyboard.type(number)
        page.keyboard.press("Enter")


def answer(page, choice):
    """A question ignores a tap that comes too soon for anyone to have read it."""
    option = button(page.get_by_role("dialog"), choice)
    expect(option).to_be_visible()
    page.wait_for_timeout(350)
    option.tap()


def expect_sent(page, rounds):
    expect(page.locator("#rounds button")).to_have_count(rounds)
    expect(page.locator("#unsent")).to_be_hidden()


def become_first_organiser(page, server):
    page.goto(server.invitation)
    page.get_by_label("Username").fill("dana")
    for field in ("password1", "password2"):
        page.locator(f"[name={field}]").fill("a long test password")
    button(page, "Make my account").click()
    expect(page.get_by_role("heading", name="Your tournaments")).to_be_visible()


def scorekeeper_link(page):
    tab(page, "Share")
    button(page, "Make a scorekeeper link").click()
    return page.get_by_role("textbox", name="Scorekeepers").input_value()


@cache
def _session(server):
    return server.python(
        "from django.test import Client\n"
        "browser = Client()\n"
        "browser.force_login(User.objects.get(username='api'))\n"
        "print(browser.session.session_key)"
    )


def organise(page, server, tab, **details):
    """Signs the page in, and opens a tab of a new tournament. Returns its path in the API."""
    event = server.api("POST", "/tournaments", {"name": "Cup"} | details)["id"]
    cookie = {"name": "splinkscore_session", "value": _session(server)}
    page.context.add_cookies([cookie | {"domain": "venue.test", "path": "/"}])
    page.goto(f"/organise/{event}/{tab}/")
    return f"/tournaments/{event}"


def tap_twice(target):
    """On the spot, whatever has come to be there by the second tap."""
    target.click(trial=True)
    box, page = target.bounding_box(), target.page
    page.evaluate("sessionStorage.tappedTwice = 1")
    spot = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2, "button": "left"}
    # The taps carry their own times, so a busy machine cannot pull them apart.
    mouse, now = page.context.new_cdp_session(page), time.time()
    for count, kind in product((1, 2), ("mousePressed", "mouseReleased")):
        when = {"type": kind, "clickCount": count, "timestamp": now + (count - 1) / 100}
        mouse.send("Input.dispatchMouseEvent", spot | when)
    mouse.detach()
