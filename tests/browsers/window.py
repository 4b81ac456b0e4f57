"""A page in Firefox or WebKit. Each step is one script, so that no redraw can interrupt it."""

import json
import time

from tests.browsers.drivers import until

SECONDS_BETWEEN_TAPS = 10
WATCH = """() => {
    window.errors = [];
    addEventListener("error", (event) => errors.push(event.message));
    addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));
}"""
TAP = """(label) => {
    const says = (each) => (each.ariaLabel ?? each.innerText).replace(/\\s+/g, " ").includes(label);
    const button = [...document.querySelectorAll("button:enabled")].find(says);
    if (!button) return false;
    button.scrollIntoView({ block: "nearest" });
    const { x, y, width, height } = button.getBoundingClientRect();
    const inSight = button.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    if (inSight) button.click();
    return inSight;
}"""
TYPE = """(selector, text) => {
    const field = document.querySelector(selector);
    field?.focus();
    return document.activeElement === field && document.execCommand("insertText", false, text);
}"""


class Window:
    def __init__(self, browser, url, width, height):
        self._browser, self._window = browser, browser.open(url, width, height)
        self.call(WATCH)

    def call(self, function, *arguments):
        return self._browser.evaluate(self._window, f"({function})(...{json.dumps(arguments)})")

    def text(self):
        return self.call("() => document.body.innerText")

    def shows(self, text):
        return text.lower() in self.text().lower()

    def sees(self, text):
        until(lambda: self.shows(text), self.text)

    def has(self, selector, count=1):
        counted = "(selector) => document.querySelectorAll(selector).length"
        until(lambda: self.call(counted, selector) == count, self.text)

    def tap(self, label, *, to_see):
        """A page on a busy machine may be reconnecting, so it taps again as a person would."""
        again_at = 0

        def has_worked():
            nonlocal again_at
            if again_at and self.shows(to_see):
                return True
            if time.monotonic() > again_at and self.call(TAP, label):
                again_at = time.monotonic() + SECONDS_BETWEEN_TAPS
            return False

        until(has_worked, self.text)

    def type(self, selector, text):
        until(lambda: self.call(TYPE, selector, text), self.text)

    def comes_to_fit(self):
        """An animation may reach past the edge while it runs."""
        fits = "() => document.documentElement.scrollWidth <= innerWidth"
        until(lambda: self.call(fits), lambda: "The page scrolls sideways.")

    def errors(self):
        return self.call("() => errors")
