"""The history, in Chromium."""

import pytest

from spuddle.rounds.seats import Strength
from tests.pages.taps import double_tap
from tests.pages.visit import expect, faults, visit
from tests.records.games import won_by
from tests.running import Sim
from tests.store.games import keep

NARROW = {"width": 320, "height": 640}
MARKUP = "<b>Bo</b> & #1/2"


@pytest.fixture(scope="module")
def sim(tmp_path_factory):
    folder = tmp_path_factory.mktemp("history")
    daily = won_by(0, "Ada", Strength.MEDIUM, daily="2027-01-01", misses=1)
    keep(folder, *[won_by(0, "Ada", MARKUP)] * 21, daily)
    with Sim(folder) as sim:
        yield sim


def test_a_game_is_found_by_keyboard_and_the_list_is_kept_for_the_way_back(browser, sim):
    with visit(browser, sim.as_owner("/history"), viewport=NARROW) as page:
        page.clock.set_fixed_time("2027-01-01T12:00")
        page.reload()
        expect(page.get_by_text("Today took 7 rolls.")).to_be_visible()
        page.get_by_role("button", name="Older games").press("Enter")
        expect(page.locator(":focus")).to_contain_text("Game 2")
        assert faults(page) == []
        page.keyboard.press("Enter")
        expect(page.get_by_role("heading", name="Game 2")).to_be_focused()
        expect(page.locator("section", has_text="Round 5").last).to_contain_text("stared")
        assert faults(page) == []
        page.go_back()
        expect(page.locator(":focus")).to_contain_text("Game 2")
        page.get_by_role("link", name="1 January 2027: 7 rolls").click()
        expect(page.get_by_text("The rolls and words stay hidden")).to_be_visible()
        expect(page.get_by_text("stared")).to_be_hidden()


def test_a_player_is_renamed_and_then_erased(browser, sim):
    with visit(browser, sim.as_owner("/history"), refusals=[409], viewport=NARROW) as page:
        page.locator(".players").get_by_role("link", name=MARKUP).click()
        page.get_by_role("button", name="Rename").click()
        page.get_by_label("New name").fill("ada")
        page.keyboard.press("Enter")
        expect(page.get_by_role("dialog")).to_contain_text("Ada is already a player.")
        assert faults(page) == []
        page.get_by_label("New name").fill("Bo")
        double_tap(page.get_by_role("dialog").get_by_role("button", name="Rename"))
        expect(page.get_by_role("heading", level=1)).to_have_text("Bo")
        assert faults(page) == []
        page.get_by_role("button", name="Forget").click()
        page.get_by_role("dialog").get_by_role("button", name="Erase the name").click()
        expect(page.locator(".game").nth(1)).to_contain_text("Someone")
        expect(page.locator(".players")).not_to_contain_text("Bo")
