"""A new owner's phone against a real simulator, through a reload and a real restart."""

import re
from zipfile import ZipFile

from spuddle.setup_steps import Step
from tests.pages.taps import double_tap
from tests.pages.visit import expect, faults
from tests.running import Sim


def test_an_owner_takes_a_step_makes_a_report_and_restores_a_backup(browser, tmp_path):
    small = {"width": 320, "height": 640}
    with Sim(tmp_path / "data") as sim, browser.new_context(viewport=small) as phone:
        # Not `visit`, since Chromium logs an error for each look during the restart.
        page, errors = phone.new_page(), []
        page.on("pageerror", errors.append)
        page.goto(f"{sim.url}/setup")
        page.get_by_label("PIN", exact=True).fill(sim.pin)
        page.keyboard.press("Enter")
        with page.expect_download() as download:
            page.get_by_role("button", name="Download a backup").click()
        cards = page.locator("section[id]").evaluate_all("all => all.map(card => card.id)")
        assert cards == [*Step, "selftest", "report"]  # The terminal's order is the same.
        double_tap(page.get_by_role("button", name="Start: Wi-Fi"))
        expect(page.get_by_role("textbox")).to_be_visible()
        page.reload()
        page.get_by_role("textbox").fill("<b>Home</b>" * 4)
        assert faults(page) == []
        page.keyboard.press("Enter")
        expect(page.locator("#network")).to_contain_text("up to 32 bytes")

        page.get_by_role("button", name="Make a report").click()
        page.get_by_role("button", name="Yes").click()
        with page.expect_download(timeout=120_000) as report:
            page.get_by_role("button", name="Download the report").click(timeout=120_000)
        with ZipFile(report.value.path()) as files:
            assert files.read("tray.jpg").startswith(b"\xff\xd8")
        expect(page.locator("#version")).to_have_text(re.compile(r"Spuddle \d"))

        page.get_by_label("Backup to restore").set_input_files(download.value.path())
        page.get_by_role("button", name="Restore and restart").click()
        expect(page.locator("#status")).to_have_text("The console is restarting.")
        expect(page.get_by_role("button", name="Start: Wi-Fi")).to_be_enabled()
        expect(page.locator("#restore")).to_contain_text("no game or night that is not here")
        assert errors == []
