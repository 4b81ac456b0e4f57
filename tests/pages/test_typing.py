"""Typing on a phone: the marks, the keyboard, refused and long names, and a poor network."""

import pytest
from playwright.sync_api import expect

from tests.pages.pub import PROJECTOR, answer, audit, sees, tap

# An iPhone's keyboard leaves the page its size, and changes only what can be seen of it.
IPHONE_KEYBOARD = """([height, offsetTop]) => {
    for (const [name, value] of Object.entries({height, offsetTop}))
        Object.defineProperty(visualViewport, name, {value, configurable: true});
    visualViewport.dispatchEvent(new Event("resize")) }"""
# The first socket after `swallow` is set neither opens nor fails, as in WebKit after a sleep.
UNANSWERED = """const Real = WebSocket;
    window.WebSocket = Object.assign(function (address) {
        if (!window.swallow) return window.latest = new Real(address);
        window.swallow = false;
        return {readyState: Real.CONNECTING, close() {}};
    }, {OPEN: Real.OPEN})"""
KEPT_NAME = "JSON.parse(localStorage.getItem('spuddle.1.name'))"


def roll(phone):
    tap(phone, "Go Start the game")
    tap(phone, "Go Roll the dice")
    expect(phone.locator("#faces button")).to_have_count(12)


def absent_letters(phone):
    faces = "".join(phone.locator("#faces button").all_inner_texts()).lower()
    return [letter for letter in "zxjvkwyf" if letter not in faces], faces.count("?")


def test_used_dice_dim_and_the_joker_is_not_spent_unawares(pub):
    ann = pub.open("/play")
    tap(ann, "Play a bot")
    expect(ann.locator("#faces button")).to_have_count(12)
    word = next(word for word in pub.words()[4] if "qu" not in word)
    absent, wilds = absent_letters(ann)
    ann.locator("#word").fill(word)
    expect(ann.locator("#faces .used")).to_have_count(4)

    ann.locator("#word").fill("".join(absent[: wilds + 2]))
    expect(ann.locator("[data-source=missing]")).to_have_count(2)
    sees(ann, "Not in the dice")
    audit(ann)
    ann.keyboard.press("Enter")
    sees(ann, "Try another.")

    ann.locator("#word").fill(word + "".join(absent[: wilds + 1]))
    ann.keyboard.press("Enter")  # sooner than the console can have spelt it out
    expect(ann.locator("#send")).to_have_text("Yes, with the joker")
    expect(ann.locator("[data-source=joker]")).to_have_count(1)
    sees(ann, "would spend your joker on")


@pytest.mark.parametrize("large", [False, True])
def test_the_dice_the_word_and_send_stay_above_the_keyboard(pub, large):
    ann = pub.phone("Ann")
    ann.get_by_text("Options").click()
    ann.get_by_label("Large dice").set_checked(large)
    roll(ann)

    def assert_in_sight(top, height):
        for part in ("#faces", "#word", "#send"):
            box = ann.locator(part).bounding_box()
            assert top <= box["y"] <= top + height - box["height"], part

    for height, top in ((270, 0), (400, 120)):
        ann.evaluate(IPHONE_KEYBOARD, [height, top])
        assert_in_sight(top, height)
    ann.reload()
    ann.set_viewport_size({"width": 360, "height": 330})  # Android shortens the page instead.
    expect(ann.locator(".keyboard-up #word")).to_be_visible()
    assert_in_sight(0, 330)
    audit(ann)


def test_a_refused_name_is_not_kept_and_costs_no_aids(pub):
    pub.phone("Bob")
    ann = pub.open("/play")
    ann.locator("#name").fill("Bob")
    tap(ann, "Join")
    sees(ann, "That name is taken")
    assert ann.evaluate(KEPT_NAME) is None
    ann.locator("#name").fill("Ann")
    tap(ann, "Join")

    tap(ann, "Change Ann's seat")
    form = ann.get_by_role("dialog")
    form.get_by_label("Name").fill("Bob")
    form.get_by_label("A child's seat").check()
    tap(ann, "Done")
    expect(form).to_contain_text("That name is taken")
    assert ann.evaluate(KEPT_NAME) == "Ann"
    form.get_by_label("Name").fill("Annie")
    tap(ann, "Done")
    expect(form).to_have_count(0)
    assert ann.evaluate(KEPT_NAME) == "Annie"
    assert [seat["child"] for seat in pub.view()["party"]["seats"]] == [False, True]
    expect(ann.locator(".toast")).to_have_count(0)


def test_long_names_fit_a_small_phone_and_a_vote_shows_how_it_stands(pub):
    gran, wide, cy = map(pub.phone, ("Grandma and Grandpa", "W" * 60, "Cy"))
    door = pub.open("/play")
    sees(door, "Players:")
    audit(gran, wide, door)
    roll(gran)
    word = pub.words()[4][0]
    audit(wide)
    answer({gran: word, wide: None, cy: None})
    tap(gran, "Go Knock now")
    expect(gran.locator("#go")).to_contain_text("End the round")
    audit(gran, wide)

    pub.sim.stop_skipping()  # The laptop's page takes far longer to load than this does to land.
    laptop = pub.open(f"/?key={pub.sim.key}", PROJECTOR)
    sees(laptop, "Round 1")
    tap(wide, f"Object to {word.upper()}")
    tap(wide, "Call a vote")
    for page in (cy, laptop):
        for part in (f"Does {word.upper()} count?", "0 for, 1 against"):
            expect(page.locator("#vote")).to_contain_text(part)
        expect(page.locator("#vote").get_by_role("timer")).to_be_visible()
    assert laptop.locator(".guide").evaluate("(box) => box.scrollWidth <= box.clientWidth")
    audit(cy)


def test_a_phone_is_back_though_a_handshake_goes_unanswered(pub):
    def before(page):
        page.add_init_script(UNANSWERED)
        page.clock.install()

    ann = pub.phone("Ann", before)
    ann.clock.pause_at(ann.evaluate("Date.now()") / 1000 + 1)
    ann.evaluate("swallow = true; window.lost = latest; latest.close()")
    sees(ann, "Reconnecting")
    ann.clock.run_for(1500)
    assert ann.evaluate("!swallow && latest === lost")
    ann.clock.run_for(2500)
    expect(ann.locator(".lost")).to_have_count(0)
