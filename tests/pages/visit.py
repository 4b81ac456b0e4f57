"""Opens one of the simulator's or owner's pages, and fails the test on any error in it."""

import re
from contextlib import contextmanager

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect as playwright_expect

PATIENCE_MS = 60_000
LAPTOP = {"width": 1280, "height": 720}
PHONE = {"width": 360, "height": 740}
# The lights are still painted, and can be read, but not blended into the page at every frame.
UNBLENDED = """{ const sheet = new CSSStyleSheet(); document.adoptedStyleSheets = [sheet];
    sheet.replaceSync("#lights, #bloom { opacity: 0 !important }") }"""
VIOLATIONS = """ignored => {
    const spared = axe._audit.rules.filter(rule => ignored.includes(rule.impact));
    const rules = Object.fromEntries(spared.map(rule => [rule.id, {enabled: false}]));
    return axe.run({rules, resultTypes: ["violations"]}).then(found => found.violations) }"""

playwright_expect.set_options(timeout=PATIENCE_MS)
expect = playwright_expect


@contextmanager
def visit(browser, url, refusals=(), viewport=LAPTOP, **options):
    """`refusals` are the HTTP statuses that the test provokes, which Chromium logs as errors."""
    with browser.new_context(viewport=viewport, reduced_motion="reduce", **options) as context:
        context.set_default_timeout(PATIENCE_MS)
        context.add_init_script(UNBLENDED)
        page, errors = context.new_page(), []
        page.on("console", lambda said: said.type == "error" and errors.append(said.text))
        page.on("pageerror", lambda error: errors.append(str(error)))
        page.goto(url)
        yield page
        assert [e for e in errors if not any(f"status of {code}" in e for code in refusals)] == []


def violations(page, ignored=()):
    """What axe finds, without running the rules whose impact is `ignored`."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(Axe().axe_script)
    return page.evaluate(VIOLATIONS, list(ignored))


def stray_values(page):
    """A script's own values, which show on a page only by mistake."""
    return re.findall(r"\[object \w+\]|\b(?:undefined|null|NaN|false)\b", page.inner_text("body"))


def faults(page):
    """What axe finds, any stray value, and any sideways scrolling."""
    found = violations(page)
    too_wide = page.evaluate("document.documentElement.scrollWidth > innerWidth")
    named = [f"{fault['id']}: {node['target']}" for fault in found for node in fault["nodes"]]
    return named + stray_values(page) + ["scrolls sideways"] * too_wide
