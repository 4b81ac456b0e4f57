import os
import shutil

import pytest
from playwright.sync_api import Error, sync_playwright

from tests.pages.answers import WATCH_THE_SOCKETS
from tests.pages.pub import Pub
from tests.pages.taps import TAP_CLOCK
from tests.running import Sim

# A page lives for seconds, so compiling its scripts well and tidying its memory never pay.
THRIFTY = [
    "--disable-gpu",
    "--disable-quic",
    "--disable-site-isolation-trials",  # or a spare process is started for each device
    "--in-process-gpu",
    "--js-flags=--no-turbofan --single-threaded-gc --min-semi-space-size=16",
]


@pytest.fixture(scope="package")
def browser():
    """Debian's Chromium, or an installed Chrome. The scope ends Playwright's loop promptly."""
    installed = shutil.which("chromium-headless-shell") or shutil.which("chromium")
    path = os.environ.get("CHROMIUM") or installed
    found = {"executable_path": path} if path else {"channel": "chrome"}
    with sync_playwright() as playwright:
        try:
            browser = playwright.chromium.launch(**found, args=THRIFTY)
        except Error:
            if os.environ.get("CI"):
                raise
            pytest.skip("install Chromium or Chrome, or set CHROMIUM, to test the pages")
        new_device = browser.new_context

        def new_test_device(**options):
            device = new_device(**options)
            device.add_init_script(TAP_CLOCK + WATCH_THE_SOCKETS)
            return device

        browser.new_context = new_test_device
        yield browser
        browser.close()


@pytest.fixture
def pub(browser, tmp_path):
    with Sim(tmp_path / "data", "--seed", "5") as sim, Pub(browser, sim) as pub:
        yield pub
