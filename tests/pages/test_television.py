"""The big screen through a whole game at home."""

from playwright.sync_api import expect

from tests.pages.pub import PHONE, PROJECTOR, Pub, answer, audit, sees, tap
from tests.running import Sim

MOVING = """() => [...new Set([...document.styleSheets].flatMap((sheet) => [...sheet.cssRules])
    .filter((rule) => rule instanceof CSSKeyframesRule)
    .flatMap((rule) => [...rule.cssRules].flatMap((frame) => [...frame.style])))]"""
LONGEST_STAMP_FITS = """(stamp) => { const trial = stamp.cloneNode();
    trial.textContent = "withdrawn"; stamp.after(trial);
    const fits = trial.scrollWidth <= trial.clientWidth; trial.remove(); return fits }"""
BOARD_FITS_A_SHORT_SCENE = """(board) => { const scene = board.closest("main");
    scene.style.maxHeight = "300px";
    const fits = board.offsetHeight <= 300; scene.style.maxHeight = ""; return fits }"""
SMALLEST_TYPE = """(parts) => Math.min(
    ...parts.map((part) => parseFloat(getComputedStyle(part).fontSize)))"""
CHEAP = {"opacity", "transform", "scale", "rotate", "translate", "animation-timing-function"}


def test_a_showdown_a_stalemate_and_a_winner_who_outlasts_a_newcomer(browser, tmp_path):
    with Sim(tmp_path, "--seed", "5") as sim, Pub(browser, sim) as pub:
        ann, bob = pub.phone("Ann"), pub.phone("Grandma and Grandpa")
        screen = pub.screen()
        sees(screen, "How to play")
        assert set(screen.evaluate(MOVING)) <= CHEAP
        audit(screen)

        def play(first, second):
            answer({ann: first, bob: second})
            tap(ann, "Go Knock now")

        tap(ann, "Go Start the game")
        tap(ann, "Go Roll the dice")
        expect(screen.locator("#dice .die")).to_have_count(12)
        play(pub.words()[4][0], None)
        expect(screen.locator(".piece")).to_have_text("4")
        expect(screen.locator("#headline")).to_have_text("Ann scores")
        expect(screen.locator(".in-focus")).to_have_count(0)
        assert screen.locator(".stamp").first.evaluate(LONGEST_STAMP_FITS)
        assert screen.locator("#round-board").evaluate(BOARD_FITS_A_SHORT_SCENE)
        for _ in range(2):
            tap(ann, "Go End the round")
            tap(ann, "Go Roll the dice")
            expect(ann.locator("#word")).to_be_visible()
            play(*[pub.words()[3][0]] * 2)
            expect(screen.locator(".stamp")).to_have_text(["clash", "clash"])
        audit(screen)
        screen.set_viewport_size(PHONE)
        assert screen.locator("h1, h2, #caption, .name, .stamp").evaluate_all(SMALLEST_TYPE) >= 11
        audit(screen)
        screen.set_viewport_size(PROJECTOR)
        tap(ann, "Go End the round")
        tap(ann, "Go Roll the dice")
        for page in (screen, bob):
            sees(page, "Stalemate if nobody scores")
        play(None, None)
        ann.locator("#go", has_text="End").click()

        expect(screen.locator("#winner")).to_have_text("Ann wins!")
        audit(screen)
        pub.phone("Cy")
        expect(screen.locator("#next-game")).to_contain_text("Cy")
        expect(screen.locator("#winner")).to_have_text("Ann wins!")
        sees(bob, "Last game: Ann wins!")


def test_the_example_round_lasts_twenty_seconds_and_sends_no_phone_to_a_pad(pub):
    pub.phone("Ann")
    screen = pub.open("/screen", PROJECTOR, before=lambda page: page.clock.install())
    sees(screen, "Ann")
    screen.clock.pause_at(screen.evaluate("Date.now()") / 1000 + 60)
    lines = []
    for _ in range(22):
        screen.clock.run_for(1000)
        lines.append(screen.locator("#example-line").inner_text())
    assert (len(set(lines)), lines[20:]) == (7, lines[:2])
    assert "CRANE has 5 letters. Type it on your phone." in lines
