"""How long a phone on a slow link waits until it can type its name, at first and on its return."""

import shutil
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from tests.benchmarks.figures import finish, report
from tests.running import Sim

# Each link has its kilobits a second, its latency in ms, and the seconds allowed for each visit.
LINKS = ((1600, 150, (2, 1)), (400, 400, (4, 2)))
VISITS = ("first", "second")
PHONES = 3
NOTE_THE_NAME_FIELD = """new MutationObserver(() => {
    if (document.getElementById("name")) window.readyAt ??= performance.now();
}).observe(document, {childList: true, subtree: true})"""
FETCHED_BY_THEN = """performance.getEntries()
    .filter((entry) => entry.transferSize && entry.responseEnd <= readyAt)
    .map((entry) => entry.transferSize)"""


def visits_of_a_new_phone(browser, url, kilobits, latency):
    """The seconds, requests and kilobytes that each visit took before its name field was there."""
    with browser.new_context(viewport={"width": 360, "height": 740}) as phone:
        phone.add_init_script(NOTE_THE_NAME_FIELD)
        page = phone.new_page()
        chromium = phone.new_cdp_session(page)
        speed = dict.fromkeys(("downloadThroughput", "uploadThroughput"), kilobits * 1000 / 8)
        chromium.send("Network.enable")
        chromium.send(
            "Network.emulateNetworkConditions", {"offline": False, "latency": latency, **speed}
        )
        visits = []
        for _ in VISITS:
            page.goto(url)
            page.locator("#name").wait_for()
            sizes = page.evaluate(FETCHED_BY_THEN)
            visits.append((page.evaluate("readyAt") / 1000, len(sizes), sum(sizes) / 1000))
            page.wait_for_load_state("networkidle")
            page.goto("about:blank")
        return visits


if __name__ == "__main__":
    with sync_playwright() as playwright, TemporaryDirectory() as folder, Sim(folder) as sim:
        path = shutil.which("chromium-headless-shell") or shutil.which("chromium")
        browser = playwright.chromium.launch(executable_path=path, args=["--disable-gpu"])
        for kilobits, latency, targets in LINKS:
            link = f"{sim.url}/play", kilobits, latency
            phones = [visits_of_a_new_phone(browser, *link) for _ in range(PHONES)]
            for visit, target, *tries in zip(VISITS, targets, *phones, strict=True):
                seconds, requests, kilobytes = map(median, zip(*tries, strict=True))
                what = f"{visit} visit at {kilobits} kbit/s and {latency} ms"
                report(what, seconds, "s", under=target)
                report("  its requests", requests)
                report("  its bytes", kilobytes, "kB")
    finish()
