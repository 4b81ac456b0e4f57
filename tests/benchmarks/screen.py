"""How smoothly the big screen plays a reveal for six, with its processor slowed six times."""

import json
import shutil
import time
from contextlib import ExitStack
from itertools import pairwise
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright
from websockets.sync.client import connect

from spuddle.words import shipped_words, solve
from tests.benchmarks.figures import finish, report
from tests.running import Sim

NAMES = ("Grandma and Grandpa", "Ann", "Bob", "Cy", "Dee", "Eve")
# Two clash, two differ, and two are alone. Each is a length, and which of its words to play.
PLAYS = ((4, 0), (4, 0), (5, 0), (5, 1), (3, 0), (6, 0))
SLOWER = 6
FRAMES_UNTIL_THE_LAST_VERDICT = """() => new Promise((done) => {
    const times = [];
    let last = Infinity;
    requestAnimationFrame(function frame(time) {
        if (document.getElementById("lengths")) times.push(time);
        if (document.querySelectorAll(".stamp").length === 6) last = Math.min(last, time + 2500);
        if (time < last) requestAnimationFrame(frame);
        else done(times);
    });
})"""
FRAMES_FOR_FIVE_SECONDS = """() => new Promise((done) => {
    const times = [];
    requestAnimationFrame(function frame(time) {
        times.push(time);
        if (time < times[0] + 5000) requestAnimationFrame(frame);
        else done(times);
    });
})"""


def offered(phone, label):
    """Waits for the action with this label, and gives it with its view."""
    for text in phone:
        view = json.loads(text).get("view", {"actions": ()})
        for action in view["actions"]:
            if action["label"] == label:
                return action, view
    raise RuntimeError(f"the console closed the socket before it offered {label}")


def press_go(phone, label):
    action, _ = offered(phone, label)
    time.sleep(1.1)  # The console ignores Go for the first second of a step.
    phone.send(json.dumps({"type": "go", "step": action["step"]}))


def frame_times(browser, width, height):
    """First while only the timer moves, to show how busy the machine is, and then in a reveal."""
    with TemporaryDirectory() as folder, Sim(folder, "--seed", "5", timed=True) as sim:
        page = browser.new_page(viewport={"width": width, "height": height})
        page.goto(f"{sim.url}/screen")
        with ExitStack() as stack:
            address = f"ws://127.0.0.1:{sim.port}/ws/phone"
            phones = [stack.enter_context(connect(address, max_queue=None)) for _ in NAMES]
            for phone, name in zip(phones, NAMES, strict=True):
                phone.send(json.dumps({"type": "join", "name": name}))
            page.locator("#seated li").nth(len(NAMES) - 1).wait_for()
            press_go(phones[0], "Start the game")
            press_go(phones[0], "Roll the dice")
            words = solve(offered(phones[0], "Send")[1]["faces"], shipped_words().everyday)
            for phone, (length, which) in zip(phones, PLAYS, strict=True):
                phone.send(json.dumps({"type": "answer", "word": words[length][which]}))
            chromium = page.context.new_cdp_session(page)
            chromium.send("Emulation.setCPUThrottlingRate", {"rate": SLOWER})
            still = page.evaluate(FRAMES_FOR_FIVE_SECONDS)
            press_go(phones[0], "Knock now")
            times = page.evaluate(FRAMES_UNTIL_THE_LAST_VERDICT)
        page.close()
        return still, times


def rate_of(times):
    return 1000 * (len(times) - 1) / (times[-1] - times[0])


if __name__ == "__main__":
    with sync_playwright() as playwright:
        path = shutil.which("chromium-headless-shell") or shutil.which("chromium")
        browser = playwright.chromium.launch(executable_path=path, args=["--disable-gpu"])
        for width, height in ((1280, 720), (1920, 1080)):
            still, times = frame_times(browser, width, height)
            report(f"frames a second at {width} by {height}, before the reveal", rate_of(still))
            report("during it", rate_of(times), at_least=30)
            report("its longest frame", max(b - a for a, b in pairwise(times)), "ms")
    finish()
