"""The first thing that a newcomer sees: a typed game on the laptop."""

from spuddle.rounds.hints import helpful_meaning
from spuddle.words import shipped_words, solve
from tests.pages.visit import expect, faults, visit
from tests.running import Sim


def words_in(frame):
    expect(frame.locator("#faces button")).to_have_count(12)
    return solve(frame.locator("#faces button").all_inner_texts(), shipped_words().everyday)


def pass_the_roll(frame):
    frame.get_by_role("button", name="Pass").click()
    frame.get_by_role("button", name="Yes, pass").click()


def test_a_word_is_tapped_out_or_typed_and_the_daily_game_follows(browser, tmp_path):
    with Sim(tmp_path, "--seed", "3") as sim, visit(browser, sim.link) as page:
        frame = page.frame_locator("#solo")
        page.get_by_label("Your name").fill("Jan 2")
        page.get_by_role("button", name="Play a bot").click()
        word = next(
            word for word in words_in(frame)[4] if len(set(word)) == 4 and helpful_meaning(word)
        )
        for letter in word.upper():
            frame.get_by_role("button", name=letter, exact=True).first.click()
        expect(frame.locator("#word")).to_have_value(word)
        expect(frame.locator("#heard")).to_contain_text("Round 1. The dice are")
        frame.get_by_role("button", name="Send").click()
        expect(page.locator("#pad-red .hood")).to_contain_text("Jan 2")
        expect(page.locator("#pad-red .status")).to_have_text("Covers 4")
        expect(frame.locator("#meanings")).to_contain_text(word)
        frame.get_by_role("button", name="Go Next roll").click()
        expect(frame.locator("#word")).to_be_visible()

        page.reload()
        frame.get_by_role("button", name="Hint").click()
        expect(frame.locator("#clue")).to_contain_text("letters, starting with")
        frame.locator("#word").fill("qqqq")
        frame.locator("#word").press("Enter")
        expect(frame.locator("#news")).to_be_empty()
        expect(frame.locator(".toast")).to_contain_text("QQQQ is")
        expect(page.locator(".key:visible")).to_have_count(0)
        page.get_by_role("button", name="Rules").click()
        expect(page.locator(".rules ol")).to_contain_text("Type your word")
        page.get_by_role("button", name="Got it").click()
        assert faults(page) == []
        frame.get_by_role("button", name="End this game").click()
        frame.get_by_role("button", name="End it").click()

        page.get_by_role("button", name="Today's game").click()
        expect(frame.locator("#where")).to_contain_text("Roll 1 · par")
        expect(frame.locator("#timer")).to_be_hidden()
        pass_the_roll(frame)
        expect(frame.locator("#rivals li")).to_have_count(3)
        page.reload()
        frame.get_by_role("button", name="Give up…").click()
        expect(frame.locator("dialog")).to_contain_text("end your streak")
        frame.get_by_role("button", name="Give up", exact=True).click()
        expect(page.get_by_role("button", name="Today's game")).to_contain_text("have played today")


def test_enter_rolls_after_a_round_that_nobody_played(browser, tmp_path):
    with Sim(tmp_path, "--seed", "3") as sim, visit(browser, sim.link) as page:
        page.set_viewport_size({"width": 1366, "height": 650})
        frame = page.frame_locator("#solo")
        page.get_by_role("button", name="Play a bot").click()
        expect(frame.locator("#word")).to_be_focused()
        expect(page.get_by_role("button", name="End this game")).to_be_in_viewport()
        sim.skip(60)
        expect(frame.locator("#note")).to_contain_text("Nobody played")
        expect(frame.locator("#go")).to_be_focused()
        page.keyboard.press("Enter")
        expect(frame.locator("#word")).to_be_focused()


def test_the_laptop_gets_its_menu_back_from_a_phone_that_stays_seated(browser, tmp_path):
    with Sim(tmp_path) as sim, visit(browser, f"{sim.url}/play") as friend:
        friend.get_by_role("button", name="Join", exact=True).click()
        expect(friend.locator("#seat")).to_be_visible()
        with visit(browser, sim.link) as page:
            page.get_by_role("button", name="Back to the menu").click()
            expect(friend.locator("#note")).to_have_text("Your seat has been freed.")
            page.get_by_role("button", name="Play a bot").click()
            expect(page.frame_locator("#solo").locator("#word")).to_be_visible()


def test_the_laptop_keeps_its_seat_when_a_friend_joins(browser, tmp_path):
    with Sim(tmp_path, "--seed", "3") as sim, visit(browser, sim.link) as page:
        frame = page.frame_locator("#solo")
        page.get_by_role("button", name="Play a bot").click()
        while not frame.get_by_role("button", name="Go Rematch").is_visible():
            pass_the_roll(frame)
            frame.locator("#go").click()
            expect(frame.locator("#word:visible, #recap div").first).to_be_visible()
        with visit(browser, f"{sim.url}/play") as friend:
            friend.get_by_role("button", name="Join", exact=True).click()
            frame.get_by_role("button", name="Go Start the game").click()
            frame.get_by_role("button", name="Go Roll the dice").click()
            expect(frame.locator("#word")).to_be_visible()
