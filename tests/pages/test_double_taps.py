"""The second half of a double tap presses nothing, and quick taps that are meant still count."""

import pytest

from tests.pages.pub import Pub, sees, tap
from tests.pages.taps import centre_of, double_tap, in_a_hurry
from tests.pages.test_night_host import choose, open_night
from tests.pages.visit import expect
from tests.running import Sim

NOTE_CLICKS = "window.clicks = []; onclick = ({target}) => { clicks.push(target.textContent) }; 0"
WHAT_IS_AT = "([x, y]) => document.elementFromPoint(x, y).closest('button')?.textContent"


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def test_closing_a_sheet_never_presses_the_big_button_beneath(pub):
    host = open_night(pub, ["Ants", "Bees"], rolls=2)
    double_tap(button(host, "Start the heat"), lambda: sees(host, "Roll the dice"))
    assert pub.view()["night"]["stage"] == "ready"
    tap(host, "Roll the dice")
    sees(host, "0 of 2 in")

    choose(host, "Ants")
    place = centre_of(button(host, "Close"))
    host.evaluate(NOTE_CLICKS)
    double_tap(button(host, "Close"))
    assert host.evaluate(WHAT_IS_AT, place) == "Knock now"
    assert host.evaluate("clicks") == ["Close"]
    host.mouse.click(*place)
    sees(host, "Nobody has answered yet")


def test_a_sheet_that_opens_under_the_finger_is_not_pressed(pub):
    host = open_night(pub, ["Ants", "Bees"], rolls=2)
    host.evaluate(NOTE_CLICKS)
    double_tap(host.locator("#approved").get_by_role("button", name="Bees"))
    assert host.evaluate("clicks") == ["Bees"]
    expect(host.get_by_role("dialog", name="Bees")).to_be_visible()


def test_dice_can_be_tapped_quickly_but_an_answer_takes_two_separate_taps(pub):
    ann, _ = pub.phone("Ann"), pub.phone("Bob")
    tap(ann, "Go Start the game")
    tap(ann, "Go Roll the dice")
    dice = ann.locator("#faces button")
    expect(dice).to_have_count(12)
    first, second = (face.lower() for face in dice.all_inner_texts()[:2])
    dice.nth(0).click()
    with in_a_hurry(ann):
        for control in (dice.nth(1), dice.nth(1), dice.nth(0), dice.nth(0)):
            control.click()
        ann.locator("#rub-out").dblclick()
    expect(ann.locator("#word")).to_have_value(first + second + second)

    double_tap(ann.locator("#send"))
    with in_a_hurry(ann):
        ann.keyboard.press("Enter")
    expect(ann.locator("#send")).to_contain_text("Yes, ")
    ann.locator("#send").click()
    sees(ann, "Locked in")


@pytest.fixture
def unhurried_pub(browser, tmp_path):
    """The usual test clock would skip the time in which a child may knock."""
    with Sim(tmp_path, timed=True) as sim, Pub(browser, sim) as pub:
        yield pub


def test_a_child_knocks_as_fast_as_they_like(unhurried_pub):
    pub = unhurried_pub
    ann, bob = pub.phone("Ann"), pub.phone("Bob")
    ann.locator("[data-type=seat]").first.click()
    ann.get_by_label("A child's seat").check()
    tap(ann, "Done")
    tap(ann, "Go Start the game")
    tap(ann, "Go Roll the dice")
    for phone in (ann, bob):
        tap(phone, "Pass")
        tap(phone, "Yes, pass")
    tap(bob, "Go Knock now")
    knock = ann.locator("[data-type=knock]")
    ann.evaluate(NOTE_CLICKS)
    double_tap(knock)
    assert ann.evaluate("clicks") == ["Knock!", "Knock!"]
