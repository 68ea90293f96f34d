"""The forms on a page, as a browser would send them if nobody touched them."""

from collections import defaultdict
from dataclasses import dataclass, field
from html.parser import HTMLParser
from urllib.parse import urljoin

SCRIPT = {"X-Requested-With": "forms.js"}


@dataclass
class Form:
    action: str
    fields: dict = field(default_factory=lambda: defaultdict(list))
    visible: dict = field(default_factory=lambda: defaultdict(list))

    def send(self, browser, **changes):
        """None unticks a box."""
        fields = {k: v for k, v in (self.fields | changes).items() if v is not None}
        return browser.post(self.action, fields, headers=SCRIPT)


class _Reader(HTMLParser):
    def __init__(self, address):
        super().__init__()
        self.address, self.forms, self.form, self.select = address, [], None, None

    def handle_starttag(self, tag, attrs):
        given = dict(attrs)
        if tag == "form" and given.get("method") == "post":
            self.form = Form(urljoin(self.address, given.get("action", "")))
            self.forms.append(self.form)
        elif not self.form or "disabled" in given:
            return
        elif tag == "select":
            self.select, self.first = given["name"], True
        elif tag == "option" and self.select and (self.first or "selected" in given):
            self.add(self.select, given["value"], replacing=not self.first)
            self.first = False
        elif tag == "input" and "name" in given:
            tickable = given.get("type") in ("checkbox", "radio")
            if "checked" in given or not tickable:
                value = given.get("value", "on" if tickable else "")
                self.add(given["name"], value, hidden=given.get("type") == "hidden")

    def add(self, name, value, *, hidden=False, replacing=False):
        for values in [self.form.fields] if hidden else [self.form.fields, self.form.visible]:
            if replacing:
                values[name].pop()
            values[name].append(value)

    def handle_endtag(self, tag):
        if tag == "select":
            self.select = None
        elif tag == "form":
            self.form = None


def forms_in(response):
    reader = _Reader(response.wsgi_request.get_full_path())
    reader.feed(response.text)
    return reader.forms


def form_on(browser, page, action=None):
    """The first form on `page` that posts to `action`, or to the page itself. None without one."""
    forms = forms_in(browser.get(page))
    return next((f for f in forms if f.action.partition("?")[0] == (action or page)), None)
