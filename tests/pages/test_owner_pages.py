"""The word check, settings, calibration and key card, in Chromium."""

import re
import tomllib

import pytest

from spuddle.appliance.settings import Settings
from spuddle.views.wording.script import Sign
from tests.pages.visit import PHONE, expect, faults, visit
from tests.running import Sim


@pytest.fixture(scope="module")
def sim(tmp_path_factory):
    with Sim(tmp_path_factory.mktemp("owner")) as sim:
        yield sim


def saved(sim):
    return tomllib.loads((sim.folder / "settings.toml").read_text())


def check(page, word):
    page.get_by_role("textbox").fill(word)
    page.get_by_role("button", name="Check").click()
    return page.locator("#answer")


def test_a_word_is_checked_against_the_roll_but_not_during_think(browser, tmp_path):
    (tmp_path / "settings.toml").write_text("own_dice = true\ntimer = 300\n")
    with (
        Sim(tmp_path) as sim,
        visit(browser, f"{sim.url}/check", refusals=[409], viewport=PHONE) as phone,
        visit(browser, sim.link) as box,
    ):
        expect(check(phone, " Spuds ")).to_contain_text("SPUDS is allowed.")
        expect(check(phone, "xqzv")).to_contain_text("XQZV is not in the word list.")
        box.get_by_role("button", name="On a pad").click()
        box.locator('[data-ask="go-to-roll"] #go.wanted').click()
        box.wait_for_selector(".key.wanted")
        expect(check(phone, "spuds")).to_contain_text("No peeking")
        box.keyboard.press("n")
        box.locator("#go.wanted").click()
        box.wait_for_selector('[data-ask="next-go"] #go')
        expect(check(phone, "pizzazz")).to_contain_text(re.compile(r"it needs \d jokers"))
        assert faults(phone) == []


def test_a_bad_setting_is_marked_and_nothing_is_saved_until_it_is_mended(browser, sim):
    with visit(browser, sim.as_owner("/settings"), refusals=[400], viewport=PHONE) as page:
        expect(page.locator(".field")).to_have_count(len(Settings.model_fields))
        page.get_by_label("Seconds to think").fill("1")
        page.get_by_label("Added words").fill("Mardyish,\n spuddlez")
        page.get_by_label("Your own dice").fill("A A E E G N\nA B C")
        page.get_by_label("Brightness").fill("0.5")
        page.get_by_role("button", name="Save").click()
        expect(page.locator("#timer-error")).to_contain_text("from 5 to 300, not 1")
        expect(page.locator("#dice_faces-error")).to_contain_text("line 2")
        assert faults(page) == []

        page.get_by_label("Seconds to think").fill("45")
        page.get_by_label("Your own dice").fill("A A E E G N\nH I M N U Qu\n" * 6)
        page.get_by_role("button", name="Save").click()
        expect(page.locator("#saved")).to_have_text("Saved. Restart the console for: Brightness.")
        expect(page.locator("#timer-error")).to_be_empty()
        assert saved(sim)["timer"] == 45
        assert saved(sim)["added_words"] == ["mardyish", "spuddlez"]
        assert len(saved(sim)["dice_faces"]) == 12


def test_an_older_tab_keeps_the_house_words_that_a_newer_one_saved(browser, sim):
    def save(page, words):
        page.get_by_label("Banned words").fill(words)
        page.get_by_role("button", name="Save").click()

    url = sim.as_owner("/settings")
    with visit(browser, url, refusals=[400]) as older, visit(browser, url) as newer:
        save(older, "ice cream")
        expect(older.locator("#banned_words-error")).to_contain_text("is not one word")
        for page, words in ((newer, "qi"), (older, "za, xi"), (older, "qi, za")):
            save(page, words)
            expect(page.locator("#saved")).to_have_text("Saved.")
            assert "qi" in saved(sim)["banned_words"]
        assert saved(sim)["banned_words"] == ["qi", "za"]


def test_a_setting_that_the_page_has_never_heard_of_still_appears(browser, sim):
    def with_a_newcomer(route):
        new = {"type": "integer", "value": 3, "description": "How many.", "restart": False}
        route.fulfill(json=route.fetch().json() | {"spare_spuds": new})

    with visit(browser, sim.as_owner("/keys")) as page:
        page.route("**/api/settings", with_a_newcomer)
        page.get_by_role("link", name="Settings").click()
        expect(page.get_by_label("Spare spuds")).to_have_value("3")


def test_the_owner_sets_the_tray_and_teaches_a_roll(browser, sim):
    with visit(browser, sim.as_owner("/calibrate")) as page:
        page.get_by_role("button", name="Use this tray").click()
        expect(page.locator("#tray-state")).to_contain_text("only the bright part")
        assert saved(sim)["tray"] != [0, 0, 1, 1]
        page.get_by_role("button", name="Use the whole picture").click()
        expect(page.locator("#tray-state")).to_contain_text("the whole picture")

        page.get_by_role("button", name="Roll", exact=True).click()
        expect(page.locator(".mark")).to_have_count(12)
        page.get_by_role("button", name="Freeze").click()
        page.locator(".mark:enabled").first.click()
        page.get_by_role("button", name="Remove this die").click()
        page.locator(".mark").first.click()
        page.keyboard.press("z")
        expect(page.locator(".mark")).to_have_count(11)
        assert faults(page) == []
        with page.expect_request("**/api/lessons") as sent:
            page.get_by_role("button", name="teach").click()
        assert sent.value.response().ok, sent.value.response().text()
        faces = [die["face"] for die in sent.value.post_data_json["dice"]]
        assert (len(faces), faces[-2:]) == (12, [None, "Z"])
        expect(page.locator("#progress")).to_contain_text("12 dice taught")
        expect(page.locator("#progress")).to_contain_text("turn up by hand any unlit letters")
        assert page.evaluate("localStorage.length") == 0, "any browser sees what was taught"
        expect(page.locator("#alphabet .die:not(.untaught)").last).to_have_text("Z")

        page.get_by_role("button", name="Forget").click()
        page.get_by_role("button", name="Forget them").click()
        expect(page.locator("#progress")).to_have_text("Nothing taught yet.")


def test_the_key_card_has_every_sign_and_prints_on_one_page(browser, sim):
    with visit(browser, sim.as_owner("/keys"), viewport=PHONE) as page:
        expect(page.locator(".signs dt")).to_have_count(len(Sign))
        assert faults(page) == []
        assert len(re.findall(rb"/Type /Page\b", page.pdf(prefer_css_page_size=True))) == 1
