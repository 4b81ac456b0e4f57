"""The simulator's page, played in Chromium against a real `spuddle sim`."""

import json
import os
import signal
import subprocess
import sys

import pytest

from tests.pages.taps import double_tap
from tests.pages.visit import PHONE, expect, faults, visit
from tests.running import Sim

ASK_OF = "(selector) => document.querySelector(selector)?.dataset.ask"


@pytest.fixture
def sim(tmp_path):
    (tmp_path / "settings.toml").write_text('teach = "never"\ntimer = 300\n')
    with Sim(tmp_path) as sim:
        yield sim


def asked(page, *asks):
    """Waits until the line asks for one of these and the box is listening, and says which."""
    listening = ", ".join(f'main[data-ask="{ask}"]:has(#go:not(.guarded))' for ask in asks)
    # A locator would look only twice a second, once it has waited as long as a roll takes.
    return page.wait_for_function(ASK_OF, arg=listening, polling=25).json_value()


def roll(page, key="r"):
    page.keyboard.press(key)
    if asked(page, "think", "nudge") == "nudge":
        page.keyboard.press("Space")
        asked(page, "think")


def start_against_a_bot(page):
    page.get_by_role("button", name="On a pad").click()
    asked(page, "roll")
    roll(page)


def letters(page):
    return page.locator("#letters .die:not(.add)")


def key(page, name):
    return page.get_by_role("button", name=name, exact=True)


def test_a_newcomer_plays_a_whole_game_against_the_bot(browser, sim):
    with visit(browser, sim.link) as page:
        start_against_a_bot(page)
        # Six scores running, with no joker and a 2 last: at best the bot can share the win.
        for length in "765432":
            page.keyboard.press(length)
            asked(page, "all-in")
            page.keyboard.press("Space")
            expect(page.locator("#pad-red .status")).to_have_text(f"Covers {length}")
            if length != "2":
                asked(page, "next-roll")
                roll(page)
        asked(page, "last-go")
        page.keyboard.press("Enter")
        asked(page, "over")
        expect(page.locator("#pad-red .status")).to_have_text("Winner!")
        page.wait_for_function(RED_SEVEN_IS_LIT)
        page.get_by_role("button", name="Back to the menu").click()
        expect(page.get_by_role("button", name="Play a bot")).to_be_visible()

    command = [sys.executable, "-m", "spuddle", "history", "--json", "--data-dir", sim.folder]
    game = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)
    assert game["ended_by"] == "full-board"
    assert "Red" in game["winners"]


RED_SEVEN_IS_LIT = """() => {
  const canvas = document.getElementById("lights");
  const [red, , blue] = canvas.getContext("2d")
    .getImageData(canvas.width / 2, canvas.height / 8, 1, 1).data;
  return red > 150 && blue < red / 2;
}"""


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot suspend the console")
def test_a_roll_waits_for_a_console_that_is_too_busy_to_answer(browser, sim):
    with visit(browser, sim.link) as page:
        page.clock.install()
        page.reload()
        page.get_by_role("button", name="On a pad").click()
        asked(page, "roll")
        os.kill(sim.process.pid, signal.SIGSTOP)
        page.clock.run_for(10_000)
        assert page.locator("main").get_attribute("data-ask") == "roll"
        page.keyboard.press("r")
        os.kill(sim.process.pid, signal.SIGCONT)
        asked(page, "think", "nudge")


def test_a_tap_changes_removes_or_adds_a_die(browser, sim):
    with visit(browser, sim.link) as page:
        start_against_a_bot(page)
        rolled = letters(page).all_inner_texts()
        letters(page).first.click()
        page.get_by_label("Every face").get_by_role("button", name="Z").click()
        expect(letters(page)).to_have_text([*rolled[1:], "Z"])

        letters(page).last.click()
        page.get_by_role("button", name="Remove this die").click()
        expect(letters(page)).to_have_text(rolled[1:])

        page.get_by_role("button", name="Add a die").click()
        page.keyboard.press("n")  # a face here, and not the pad's NO
        expect(letters(page)).to_have_text(sorted([*rolled[1:], "N"]))
        expect(page.locator("#pad-red .status")).to_have_text("Thinking…")


def test_friends_on_one_keyboard_keep_their_numbers_secret(browser, sim):
    with visit(browser, sim.link) as page:
        page.get_by_role("button", name="Friends on this keyboard").click()
        expect(page.locator("#pad-blue .status")).to_have_text("Seated")
        page.keyboard.press("Space")
        asked(page, "roll")
        roll(page, "0")

        page.keyboard.down("3")
        page.keyboard.down("r")
        asked(page, "all-in")
        assert page.locator(".key.down, .key.chosen").count() == 0
        page.keyboard.up("3")
        page.keyboard.up("r")
        page.keyboard.press("Space")
        expect(page.locator("#pad-red .length")).to_have_text("3")
        expect(page.locator("#pad-blue .length")).to_have_text("4")


def test_two_fingers_on_a_phone_take_two_seats(browser, sim):
    with visit(browser, sim.link, viewport=PHONE, has_touch=True, is_mobile=True) as page:
        asked(page, "join")
        key(page, "Blue 5").scroll_into_view_if_needed()
        places = [key(page, name).bounding_box() for name in ("Red 2", "Blue 5")]
        fingers = [{"x": at["x"] + 9, "y": at["y"] + 9, "id": n} for n, at in enumerate(places)]
        screen = page.context.new_cdp_session(page)
        screen.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": fingers})
        expect(page.locator('[data-seat="pad"]')).to_have_count(2)
        screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        expect(page.locator(".key.down")).to_have_count(0)

        key(page, "Blue JOKER").tap()
        expect(page.locator("#pad-blue .status")).to_have_text("Child's seat")
        assert faults(page) == []


def test_holding_no_pauses_and_the_options_let_the_console_roll(browser, sim):
    with visit(browser, sim.link) as page:
        asked(page, "join")
        page.keyboard.down("n")
        expect(page.locator("#hold")).to_have_text("Keep holding to pause")
        asked(page, "paused")
        page.keyboard.up("n")
        page.keyboard.press("r")
        expect(page.locator("#notice")).to_contain_text("No dice were thrown")
        expect(page.locator("#notice .fault")).to_have_count(0)
        assert faults(page) == []
        page.keyboard.press("Space")
        asked(page, "join")  # The pause has its own list of options, which must have gone.
        page.get_by_role("combobox", name="Seconds to think").select_option("45")
        expect(page.locator("#notice")).to_contain_text("45")
        key(page, "Options").click()
        page.get_by_role("combobox", name="The console rolls").select_option(label="On")
        assert faults(page) == []
        key(page, "Done").click()
        page.get_by_role("button", name="On a pad").click()
        asked(page, "go-to-roll")
        page.locator("#go").click()
        expect(page.locator("#own-dice .die")).to_have_count(12)


def test_the_drawer_makes_faults_and_the_page_says_what_to_do(browser, sim):
    with visit(browser, sim.link) as page:
        page.get_by_role("button", name="On a pad").click()
        asked(page, "roll")
        page.get_by_text("Owner's tools").click()
        page.get_by_role("button", name="Missing").click()
        expect(page.locator("#line")).to_contain_text("A die is missing")
        page.get_by_role("button", name="Nudge").click()
        asked(page, "think")

        page.get_by_text("Owner's tools").click()
        page.get_by_role("checkbox", name="Red").uncheck()
        expect(page.locator("#pad-red .status")).to_have_text("Unplugged")
        expect(page.locator("#notice .fault")).to_have_text("Red's pad is unplugged.")
        page.get_by_role("checkbox", name="Camera").uncheck()
        expect(page.locator("#blind")).to_be_visible()
        page.get_by_role("checkbox", name="Camera").check()
        expect(page.locator("#blind")).to_be_hidden()


def test_the_page_is_accessible_and_fits_a_laptop(browser, sim):
    with visit(browser, sim.link) as page:
        asked(page, "join")
        assert faults(page) == []
        start_against_a_bot(page)
        assert faults(page) == []
        for width, height in (1280, 720), (1440, 900), (1024, 768), (820, 1180):
            page.set_viewport_size({"width": width, "height": height})
            expect(page.locator("html")).to_have_js_property("scrollWidth", width)
            expect(page.locator("html")).to_have_js_property("scrollHeight", height)
        letters(page).first.click()
        assert faults(page) == []


def test_pause_touches_no_piece_and_a_double_click_cannot_end_the_game(browser, sim):
    with visit(browser, sim.link) as page:
        start_against_a_bot(page)
        page.keyboard.press("7")
        expect(page.locator("#pad-red .status")).to_contain_text("Ready")
        sim.skip(300)
        asked(page, "next-roll")
        key(page, "Pause").click()
        page.evaluate("dispatchEvent(new Event('blur'))")
        asked(page, "paused")
        expect(page.locator("#pad-red .status")).to_have_text("Covers 7")
        double_tap(key(page, "End this game"))
        expect(page.get_by_role("dialog")).to_contain_text("Really end it?")
        expect(page.locator("#pad-red .status")).to_have_text("Covers 7")
        key(page, "End it").click()
        asked(page, "join")
