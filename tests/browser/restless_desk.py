"""A restless organiser. Each tap counts once, and an old page undoes nothing newer."""

from itertools import count
from urllib.parse import urlsplit

from playwright.sync_api import expect

from tests.browser.history import go
from tests.browser.steps import answer, button, link, organise, tap_twice
from tests.server import eventually
from tests.visitor import Visitor

TABS = {"entrants": "Entrants", "details": "Details", "people": "Share"}
IDLE = "() => !document.querySelector('[aria-busy]')"


class Organiser:
    def __init__(self, page, server, wifi, chance):
        self.page, self.server, self.wifi, self.chance = page, server, wifi, chance
        self.here = {f"A{n} & B{n}": False for n in range(4)}
        self.details, self.links = {"place": "", "title": "Champion"}, []
        teams = [name.split(" & ") for name in self.here]
        self.event = organise(
            page, server, "entrants", entrants=teams, check_in=True, title="Champion"
        )
        self.tabs = [page, page.context.new_page()]
        self.tabs[1].goto(page.url.replace("entrants", "details"))
        page.bring_to_front()
        self.behind, self.ahead = (dict.fromkeys(self.tabs, 0) for _way in range(2))
        self.numbers = count(10)
        self.reader = Visitor(server)
        self.reader.cookies.load({c["name"]: c["value"] for c in page.context.cookies()})

    @property
    def tab(self):
        return self.page.url.split("/")[-2]

    def habits(self):
        own = {
            "entrants": [self.add, self.tick, self.tick, self.remove],
            "details": [self.edit] * 3,
            "people": [self.make_link] * 2,
        }
        moves = [self.open_tab, self.open_tab, self.other_tab, self.other_tab, self.reload]
        moves += [self.back] * 2 * bool(self.behind[self.page])
        return own[self.tab] * 2 + moves + [self.forward] * bool(self.ahead[self.page])

    def press(self, target):
        self.page.wait_for_timeout(400)  # or it is the second half of a double tap
        self.chance.choice([tap_twice, lambda once: once.click()])(target)

    def send(self, target):
        """Presses it, on a network that may lose the form or its answer."""
        trouble = self.chance.choice([None, None, self.wifi.cut, self.wifi.lose_answers])
        if trouble:
            trouble()
        self.press(target)
        if trouble:
            expect(self.page.get_by_role("dialog")).to_contain_text("No connection")
            self.wifi.restore()
            self.press(button(self.page, "Try again"))

    def add(self):
        name = f"A{(n := next(self.numbers))} & B{n}"
        self.page.get_by_label("Teams, one a line").fill(name)
        self.send(button(self.page, "Add"))
        self.here[name] = False
        self.expect_current()

    def choose_entrant(self):
        return self.chance.choice(self.page.locator("#seeds li b").all_inner_texts())

    def tick(self):
        name = self.choose_entrant()
        tick = button(self.page, f"{name} is here")
        wanted = tick.get_attribute("aria-pressed") == "false"
        self.send(tick)
        if name in self.here:
            self.here[name] = wanted
        else:
            self.press(button(self.page, "OK"))
        self.expect_current()

    def remove(self):
        if len(self.here) < 3 or (name := self.choose_entrant()) not in self.here:
            return
        self.send(button(self.page, f"Remove {name}"))
        expect(self.page.get_by_role("dialog")).to_contain_text(name)
        if self.chance.random() < 0.3:
            answer(self.page, "No, leave it")
            return
        self.send(button(self.page, "Yes, go ahead"))
        del self.here[name]
        self.expect_current()

    def edit(self):
        name = self.chance.choice(list(self.details))
        field = self.page.locator(f"[name={name}]")
        outdated = field.input_value() != self.details[name]
        field.fill(value := f"Text {next(self.numbers)}")
        self.send(button(self.page, "Save"))
        if outdated:
            expect(self.page.locator(".errorlist")).to_contain_text(self.details[name])
            self.check()
            self.send(button(self.page, "Save"))
        self.details[name] = value
        expect(field).to_have_attribute("value", value)
        expect(self.page.locator(".errorlist")).to_have_count(0)
        self.expect_current()

    def make_link(self):
        self.links.append(f"Link {next(self.numbers)}")
        self.page.get_by_label("Who is it for?").fill(self.links[-1])
        self.send(button(self.page, "Make a scorekeeper link"))
        self.expect_current()

    def open_tab(self):
        wanted = self.chance.choice([tab for tab in TABS if tab != self.tab])
        self.page.wait_for_timeout(400)
        link(self.page, TABS[wanted]).click()
        self.page.wait_for_url(f"**/{wanted}/")
        self.behind[self.page] += 1
        self.ahead[self.page] = 0

    def other_tab(self):
        self.tabs.reverse()
        self.page = self.tabs[0]
        self.page.bring_to_front()

    def back(self, steps=1):
        go(self.page, -steps)
        self.behind[self.page] -= steps
        self.ahead[self.page] += steps
        self.expect_current()

    def forward(self):
        self.back(-1)

    def reload(self):
        assert self.page.reload().status == 200
        self.expect_current()

    def shown(self):
        return self.page.evaluate(
            """() => {
              const all = (selector) => [...document.querySelectorAll(selector)];
              return {
                entrants: all("#seeds li").map((row) =>
                  [row.querySelector("b").textContent, !!row.querySelector("[aria-pressed=true]")]),
                details: all("[name=place], [name=title]").map((field) => field.value),
                people: all(".link-card h3").map((heading) => heading.textContent).slice(0, -1),
              };
            }"""
        )[self.tab]

    def expect_current(self):
        wanted = {
            "entrants": [list(pair) for pair in self.here.items()],
            "details": list(self.details.values()),
            "people": self.links,
        }[self.tab]
        eventually(lambda: self.page.evaluate(IDLE) and self.shown() == wanted, 20)

    def check(self):
        stored = self.server.api("GET", self.event)
        assert {each["name"]: each["checked_in"] for each in stored["standings"]} == self.here
        assert {name: stored[name] for name in self.details} == self.details
        assert self.reader.get(urlsplit(self.page.url).path)[0] == 200

    def finish(self):
        for tab in TABS:
            self.page.goto(self.page.url.replace(self.tab, tab))
            self.expect_current()
