"""A restless scorekeeper. Every round typed stays on show until it is stored, exactly once."""

from itertools import count

from playwright.sync_api import expect

from tests.browser.history import go
from tests.browser.steps import button, expect_live, link, start_match, tap_twice
from tests.server import eventually
from tests.visitor import Visitor

CHIPS = """() => [...document.querySelectorAll("#rounds button")].map((chip) =>
  [...chip.querySelectorAll("b")].map((score) => Number(score.textContent)))"""


def numbers(scores):
    """What to type for a round in which the two sides score this."""
    return [scores[0] - 1, 1, scores[1] + 1, 1, 0, 0, 1, 1]


class Scorekeeper:
    def __init__(self, page, server, wifi, chance):
        self.page, self.server, self.wifi, self.chance = page, server, wifi, chance
        self.match = start_match(page, target=1000)
        key = server.python(f"print(Match.objects.get(public_id={self.match!r}).score_key)")
        self.other_device = Visitor(server)
        self.other_device.get(self.other_device.get(f"/go/score/{key}/")[2]["Location"])
        self.tabs = [page, page.context.new_page()]
        self.tabs[1].goto(page.url)
        page.bring_to_front()
        self.unused = ([2 + n % 9, 1 + n // 9] for n in count())
        self.mine, self.theirs, self.typing, self.typed = [], [], None, 0

    @property
    def online(self):
        return not (self.wifi.is_cut or self.wifi.is_losing)

    def habits(self):
        always = [self.save] * 4 + [self.type_some] * 2
        always += [self.correct, self.other_tab, self.someone_else_scores, self.read_rules]
        if self.online:
            return [*always, self.reload, self.look_away, self.wifi.cut, self.wifi.lose_answers]
        return [*always, self.reconnect, self.reconnect]

    def type_some(self, upto=None):
        self.typing = self.typing or next(self.unused)
        upto = upto or self.chance.randint(min(self.typed + 1, 7), 7)
        for at in range(self.typed, upto):
            self.page.keyboard.type(str(numbers(self.typing)[at]))
            if at < 7:
                self.page.keyboard.press("Enter")
        self.typed = upto

    def press(self, target):
        self.page.wait_for_timeout(400)  # or it is the second half of a double tap
        self.chance.choice([tap_twice, lambda once: once.click()])(target)

    def save(self):
        self.type_some(8)
        self.press(self.page.locator("#save"))
        self.mine.append(self.typing)
        self.typing, self.typed = None, 0

    def correct(self):
        chips, shown = self.page.locator("#rounds button"), self.page.evaluate(CHIPS)
        open_to_it = [at for at, scores in enumerate(shown) if scores in self.mine]
        if not open_to_it or self.page.locator("#rounds .parked").count():
            return
        at, new = self.chance.choice(open_to_it), next(self.unused)
        self.press(chips.nth(at))
        for number in numbers(new)[:3]:
            self.page.keyboard.type(str(number))
            self.page.keyboard.press("ArrowDown")
        self.press(button(self.page, "Save change"))
        self.mine[self.mine.index(shown[at])] = new

    def someone_else_scores(self):
        self.theirs.append(scores := next(self.unused))
        typed = numbers(scores)
        pairs = list(zip(typed[:4], typed[4:], strict=True))
        assert self.other_device.record(self.match, len(self.stored()) + 1, pairs)[0] == 200

    def other_tab(self):
        self.tabs.reverse()
        self.page = self.tabs[0]
        self.page.bring_to_front()

    def read_rules(self):
        self.press(button(self.page, "Menu"))
        self.press(button(self.page, "Rules"))
        self.press(button(self.page, "Close"))

    def reload(self):
        assert self.page.reload().status == 200

    def look_away(self):
        self.press(button(self.page, "Menu"))
        self.press(link(self.page, "Scoreboard"))
        expect(self.page.get_by_role("heading", name="Scoreboard")).to_be_visible()
        go(self.page, -1)

    def reconnect(self):
        self.wifi.restore()
        for tab in self.tabs:
            tab.evaluate("dispatchEvent(new Event('online'))")

    def stored(self):
        rounds = self.server.api("GET", f"/matches/{self.match}")["rounds"]
        return [round_["side_scores"] for round_ in rounds]

    def settle(self, *, patient=True):
        """Waits for the pad to send what it can. Rounds that clash are moved up, now or later."""
        dialog = self.page.get_by_role("dialog")
        expect_live(self.page)
        while True:
            expect(self.page.locator("#rounds .unsent")).to_have_count(0)
            expect(self.page.locator("#rounds .stored")).to_have_count(len(self.stored()))
            if not self.page.locator("#rounds .parked").count():
                return
            if not dialog.count():
                if patient and self.chance.random() < 0.7:
                    return
                self.press(self.page.locator("#parked"))
            self.page.wait_for_timeout(400)
            later = patient and self.chance.random() < 0.5
            dialog.locator("[value=later]" if later else "[value=next]").click()
            if later:
                expect(dialog).to_have_count(0)
                return
            self.page.wait_for_timeout(100)

    def check(self):
        if self.online:
            self.settle()
        stored = self.stored()
        assert all(stored.count(scores) == 1 for scores in stored)
        eventually(lambda: all(scores in self.page.evaluate(CHIPS) for scores in self.mine), 10)

    def finish(self):
        self.reconnect()
        self.settle(patient=False)
        stored = self.stored()
        assert [scores for scores in stored if scores not in self.theirs] == self.mine
        assert [scores for scores in stored if scores in self.theirs] == self.theirs
        assert self.page.evaluate(CHIPS) == stored
