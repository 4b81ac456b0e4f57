"""The people in a pub, for the page tests: phones, the host and the big screen."""

import json
from contextlib import contextmanager
from urllib.request import Request, urlopen

from spuddle.words import shipped_words, solve
from tests.pages.answers import wait_for_the_answer
from tests.pages.visit import PATIENCE_MS, expect, stray_values, violations

PHONE = {"width": 320, "height": 568}
PROJECTOR = {"width": 1280, "height": 720}


class Pub:
    """Opens pages on a running sim, each on a device of its own, and collects their errors."""

    def __init__(self, browser, sim):
        self.browser, self.sim = browser, sim
        self.devices, self.errors = [], []
        self.set(timer=300)  # so that only the last answer, or the host, ends a roll

    def __enter__(self):
        return self

    def __exit__(self, failure, *_):
        for device in self.devices:
            device.close()
        assert failure or not self.errors, self.errors

    def set(self, **settings):
        body, headers = json.dumps(settings).encode(), {"Content-Type": "application/json"}
        headers |= self.sim.owner_headers()
        urlopen(Request(f"{self.sim.url}/api/settings", body, headers, method="PATCH")).close()

    def open(self, path, size=PHONE, before=None):
        device = self.browser.new_context(viewport=size, reduced_motion="reduce")
        device.set_default_timeout(PATIENCE_MS)
        self.devices.append(device)
        page = device.new_page()
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", lambda said: said.type == "error" and self.errors.append(said.text))
        if before:
            before(page)
        page.goto(self.sim.url + path)
        return page

    def screen(self, size=PROJECTOR):
        return self.open("/screen", size)

    def host(self):
        return self.open(f"/host?key={self.sim.key}")

    def phone(self, name, before=None):
        page = self.open("/play", before=before)
        page.locator("#name").fill(name)
        page.keyboard.press("Enter")
        expect(page.locator("#team")).to_have_text(name)
        return page

    def view(self):
        with urlopen(f"{self.sim.url}/api/view") as response:
            return json.load(response)

    def words(self):
        """The everyday words in the roll, by length."""
        view, listed = self.view(), shipped_words()
        faces = [die["face"] for die in (view["party"] or view["night"])["tray"]["dice"]]
        found = solve(faces, listed.everyday)
        return {n: [word for word in found[n] if not listed.is_rude(word)] for n in found}

    @contextmanager
    def power_cut(self):
        self.sim.kill()
        yield
        self.sim.start()

    def forgive_the_outage(self):
        """A browser logs each connection that fails, whatever the page does about it."""
        self.errors[:] = [error for error in self.errors if "net::ERR_CONNECTION" not in error]


class Signal:
    """A phone's Wi-Fi. Give `install` to `Pub.phone` as `before`."""

    def __init__(self):
        self.up, self.links = True, []

    def install(self, page):
        page.route_web_socket("**/ws/phone*", self._connect)

    def _connect(self, link):
        """While the signal is down, a socket looks open and carries nothing."""
        if self.up:
            server = link.connect_to_server()
            link.on_message(lambda message: self.up and server.send(message))
            server.on_message(lambda message: self.up and link.send(message))
        self.links.append(link)

    def restore(self):
        self.up = True
        self.links[-1].close()


KNOCK_ASKS_NOTHING = """async () => {
  const main = document.querySelector("script[type=module]").src;
  const host = await import(main.replace("main.js", "console.js"));
  const asks = () => host.view.actions.some(({ type, question }) => type === "next" && question);
  const rest = () => new Promise((done) => setTimeout(done, 50));
  for (let tries = 0; tries < 400 && asks(); tries++) await rest();
  await rest();
}"""


def tap(place, label):
    """The place is a page, or a part of one."""
    button = place.get_by_role("button", name=label, exact=True)
    if label == "Knock now" and "/host" in button.page.url:
        # The host's view lags behind the answers, and until one shows, the host is asked first.
        button.page.evaluate(KNOCK_ASKS_NOTHING)
    button.click()
    wait_for_the_answer(button.page)


def approve_all(host, teams):
    """Until its view follows, the page would ask about the waiting teams at the start."""
    tap(host, f"Approve all {teams}")
    expect(host.locator("#approve-all")).to_be_hidden()


def answer(words, *, arrives=True):
    """Each phone sends its word, or passes for None. Either takes two taps."""
    buttons = [phone.locator("#send" if word else "#pass") for phone, word in words.items()]
    for phone, word in words.items():
        if word:
            phone.locator("#word").fill(word)
    for button in buttons * 2:
        button.click()
    for phone in words if arrives else ():
        wait_for_the_answer(phone)


def sees(page, text):
    expect(page.locator("body")).to_contain_text(text, use_inner_text=True, ignore_case=True)


def audit(*pages):
    """No serious fault for axe, no stray value, and nothing that scrolls sideways."""
    for page in pages:
        serious = violations(page, ignored=("minor", "moderate"))
        assert [(f["id"], [node["html"] for node in f["nodes"]]) for f in serious] == []
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
        assert stray_values(page) == []
