"""Who is let in, in Chromium, through a tunnel that adds no header to what it passes on."""

import asyncio
import subprocess
import sys
from contextlib import contextmanager, suppress
from threading import Thread

import httpx
import pytest

from spuddle.appliance.data_folder import load_secrets
from tests.pages.pub import tap
from tests.pages.visit import PHONE, expect, faults, visit
from tests.records.games import won_by
from tests.running import ROOT, Sim
from tests.store.games import keep

PASSWORD = "pint-of-mild"


@contextmanager
def tunnel(port):
    """Gives an address that leads to the port, as `ssh -R` would."""

    async def copy(reader, writer):
        with suppress(OSError):
            while data := await reader.read(65536):
                writer.write(data)
        writer.close()

    async def relay(reader, writer):
        from_console, to_console = await asyncio.open_connection("127.0.0.1", port)
        await asyncio.gather(copy(reader, to_console), copy(from_console, writer))

    loop = asyncio.new_event_loop()
    thread = Thread(target=loop.run_forever, daemon=True)
    thread.start()
    listening = asyncio.start_server(relay, "127.0.0.1", 0)
    server = asyncio.run_coroutine_threadsafe(listening, loop).result()
    try:
        yield f"http://127.0.0.1:{server.sockets[0].getsockname()[1]}"
    finally:
        loop.call_soon_threadsafe(server.close)
        loop.call_soon_threadsafe(loop.stop)
        thread.join()


@pytest.fixture(scope="module")
def sim(tmp_path_factory):
    folder = tmp_path_factory.mktemp("access")
    (folder / "settings.toml").write_text(f'wifi_name = "Crown"\nwifi_password = "{PASSWORD}"\n')
    keep(folder, won_by(0, "Ada", "Bo"), won_by(0, "Cy", "Di"))
    with Sim(folder, "--allow-host", "games.test") as sim:
        yield sim


@pytest.fixture(scope="module")
def site(sim):
    with tunnel(sim.port) as site:
        yield site


def give_pin(page, pin):
    page.get_by_label("PIN", exact=True).fill(pin)
    tap(page, "Unlock")


def test_the_link_needs_no_typing_to_play_or_to_host(browser, sim):
    with visit(browser, sim.link) as page:
        expect(page.get_by_role("button", name="Play a bot")).to_be_visible()
        assert page.url == f"{sim.url}/"
        page.goto(f"{sim.url}/host")
        expect(page.get_by_role("button", name="Open a pub night")).to_be_visible()


def test_a_browser_without_the_link_is_asked_for_the_pin(browser, sim, site):
    with visit(browser, site, refusals=[401]) as page:
        give_pin(page, "wrong")
        expect(page.get_by_role("alert")).to_have_text("That is not the PIN.")
        assert page.request.get(f"{site}/api/settings").status == 401
        give_pin(page, sim.pin)
        expect(page.get_by_role("button", name="Play a bot")).to_be_visible()


def test_a_screen_shows_the_wi_fi_once_it_is_let_in(browser, sim, site):
    with visit(browser, f"{site}/screen") as screen:
        tap(screen, "Show the Wi-Fi")
        tap(screen, "Not now")
        assert PASSWORD not in screen.content()
        expect(screen.locator(".way")).to_contain_text(f":{sim.port}/play")
        tap(screen, "Show the Wi-Fi")
        give_pin(screen, sim.pin)
        expect(screen.get_by_text(PASSWORD)).to_be_visible()
        assert screen.request.get(f"{site}/api/settings").status == 401


def test_the_kiosk_is_let_in_by_the_page_that_its_unit_writes(browser, sim, tmp_path):
    start = tmp_path / "start.html"
    subprocess.run([sys.executable, ROOT / "systemd/kiosk.py", sim.folder, start, sim.url])
    with visit(browser, start.as_uri()) as screen:
        expect(screen.get_by_text(PASSWORD)).to_be_visible()


def test_a_phone_sees_its_own_games_and_the_rest_with_the_pin(browser, sim, site):
    token = load_secrets(sim.folder).token("id-Bo")
    with visit(browser, f"{site}/check", viewport=PHONE) as phone:
        phone.evaluate("token => localStorage['spuddle.1.token'] = JSON.stringify(token)", token)
        phone.goto(f"{site}/history")
        expect(phone.locator(".game")).to_have_count(1)
        assert faults(phone) == []
        phone.get_by_role("link", name="Ada won").click()
        expect(phone.get_by_role("heading", name="Round 6")).to_be_visible()
        phone.go_back()
        tap(phone, "Enter the PIN")
        give_pin(phone, sim.pin)
        expect(phone.locator(".game")).to_have_count(2)


def test_the_console_answers_to_a_name_only_if_it_was_allowed(site):
    with httpx.Client(base_url=site, trust_env=False) as web:
        replies = [web.get("/play", headers={"host": name}) for name in ("games.test", "o.test")]
    assert [reply.status_code for reply in replies] == [200, 403]
