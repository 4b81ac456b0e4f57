"""A screen and a phone in Chromium, through a real Caddy."""

from contextlib import closing

from playwright.sync_api import expect

from tests.pages.pub import PATIENCE_MS, PHONE, audit, tap
from tests.proxy import behind_caddy

WATCH_THE_LOCK = """{ const ask = navigator.wakeLock.request.bind(navigator.wakeLock);
    navigator.wakeLock.request = (kind) => { window.asked = kind; return ask(kind) } }"""


def test_a_phone_types_the_screen_s_room_code_and_stays_awake(browser, tmp_path):
    expect.set_options(timeout=PATIENCE_MS)
    devices = [browser.new_context(viewport=PHONE, ignore_https_errors=True) for _ in range(2)]
    with behind_caddy(tmp_path) as proxied, closing(devices[0]), closing(devices[1]):
        screen, phone = (device.new_page() for device in devices)
        screen.goto(f"{proxied.url}/screen")
        tap(screen, "Use the PIN instead")
        screen.get_by_label("PIN", exact=True).fill(proxied.sim.pin)
        tap(screen, "Unlock")
        expect(screen.get_by_role("dialog")).to_have_count(0)
        code = screen.evaluate("fetch('/api/view').then((reply) => reply.json())")["room_code"]
        expect(screen.get_by_text(code).first).to_be_visible()

        phone.add_init_script(WATCH_THE_LOCK)
        phone.goto(f"{proxied.url}/play")
        phone.get_by_label("room code").fill("wrong")
        tap(phone, "Go in")
        expect(phone.get_by_text("That is not the room code.")).to_be_visible()
        audit(phone)
        phone.get_by_label("room code").fill(code.lower())
        tap(phone, "Go in")
        phone.locator("#name").fill("Ann")
        phone.keyboard.press("Enter")
        expect(screen.get_by_text("Ann").first).to_be_visible()
        assert phone.evaluate("asked") == "screen"
