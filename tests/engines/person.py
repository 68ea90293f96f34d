"""Someone at a browser, who waits for the page as a person would."""

import time

from selenium.common import TimeoutException, WebDriverException
from selenium.webdriver import Keys
from selenium.webdriver.support.wait import WebDriverWait

PATIENCE = 40
# The site takes anything quicker, after a form is sent or a question opens, for a double tap.
PAUSE = 0.6
CONTROLS = "a, button, label"

# An open dialog is all that can be reached. `name` is an element's label, or else its words.
SHOWN = """
const [selector, name] = arguments;
const words = (e) => (e.value && e.matches("input, textarea") ? e.value : e.textContent)
  .replace(/\\s+/g, " ").trim();
window.onerror ??= (message) => { sessionStorage.fault = message; };
window.onunhandledrejection ??= ({ reason }) => { sessionStorage.fault = reason; };
if (document.readyState !== "complete") throw new Error("Still loading");
const within = [...document.querySelectorAll("dialog[open]")].pop() ?? document;
return [...within.querySelectorAll(selector)]
  .filter((e) => e.getClientRects().length && (!name || (e.ariaLabel ?? words(e)) === name))
  .map((e) => [e, words(e)]);
"""


class Person:
    def __init__(self, driver, origin):
        self.driver, self.origin = driver, origin

    def open(self, path):
        self.driver.get(self.origin + path)

    def back(self):
        self.driver.back()

    def reload(self):
        self.driver.refresh()

    @property
    def path(self):
        return self.driver.execute_script("return location.pathname")

    def until(self, condition, failure):
        """A page that is loading or redrawing makes commands fail, so they are tried again."""
        wait = WebDriverWait(self.driver, PATIENCE, 0.1, [WebDriverException])
        try:
            return wait.until(lambda _driver: condition())
        except TimeoutException:
            page = self.driver.execute_script("return document.body.innerText")
            raise AssertionError(f"{failure} at {self.path}, which says:\n{page}") from None

    def shown(self, selector, name=None):
        return [found for found, _words in self._look(selector, name)]

    def read(self, selector):
        return [words for _found, words in self._look(selector, None)]

    def _look(self, selector, name):
        # Firefox gives nothing, and no error, if the page changes while a script runs.
        if (seen := self.driver.execute_script(SHOWN, selector, name)) is None:
            raise WebDriverException("The page is changing.")
        return seen

    def sees(self, selector, *texts):
        """Waits until these, and no others, are what the selector shows."""
        self.until(lambda: self.read(selector) == list(texts), f"{selector} is not {texts}")

    def counts(self, selector, number):
        self.until(lambda: len(self.read(selector)) == number, f"Not {number} of {selector}")

    def try_tap(self, selector, name=None):
        for found in self.shown(selector, name):
            self.driver.execute_script("arguments[0].scrollIntoView({block: 'center'})", found)
            found.click()
            return True
        return False

    def tap(self, name=None, among=CONTROLS):
        self.until(lambda: self.try_tap(among, name), f"Cannot tap {name or among}")

    def send(self, name):
        """Taps a button that sends a form."""
        self.tap(name)
        time.sleep(PAUSE)

    def answer(self, choice):
        self.until(lambda: self.shown("button", choice), f"Nothing offers {choice}")
        time.sleep(PAUSE)
        self.tap(choice)

    def fill(self, field, text):
        [found, *_] = self.until(lambda: self.shown(f"[name={field}]"), f"No field {field}")
        found.clear()
        found.send_keys(text.replace("\n", Keys.RETURN))
