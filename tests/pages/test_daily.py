"""A lone player's phone over two days, with a power cut between them."""

from datetime import UTC, date, datetime

from spuddle.formats import daily
from spuddle.words import shipped_words, solve
from tests.pages.visit import PHONE, expect, faults, visit
from tests.running import Sim

FRIDAY, SATURDAY, SUNDAY = (date(2026, 12, day) for day in (25, 26, 27))
KNOCKS_AND_GUARD = 5  # The test clock skips these seconds by itself only at the table.


def wake_on(page, day):
    page.clock.set_system_time(datetime(day.year, day.month, day.day, 12, tzinfo=UTC))
    page.reload()


def play(sim, page, day, rolls):
    """Each roll covers one length, from the 7 down."""
    for index in rolls:
        expect(page.locator("#where")).to_contain_text(f"Roll {index + 1} ")
        faces, blocked = daily.days_roll(day, index)
        found = solve(faces, shipped_words().everyday)[7 - index]
        page.locator("#word").fill(next(word for word in found if word not in blocked))
        page.locator("#word").press("Enter")
        expect(page.locator("#word")).to_be_hidden()
        sim.skip(KNOCKS_AND_GUARD)
        page.locator("#go").click()


def test_a_streak_is_kept_across_a_night_and_a_power_cut(browser, tmp_path):
    phone = {"viewport": PHONE, "timezone_id": "UTC"}
    with Sim(tmp_path) as sim, visit(browser, f"{sim.url}/play", **phone) as page:
        wake_on(page, FRIDAY)
        page.locator("#name").fill("Ann")
        page.get_by_role("button", name="Today's game").click()
        play(sim, page, FRIDAY, range(5))
        page.get_by_role("button", name="Hint").press("Enter")
        expect(page.locator("#clue")).to_contain_text("2 letters")

        page.goto(f"{sim.url}/healthz")
        sim.kill()
        sim.start()
        page.goto(f"{sim.url}/play")
        wake_on(page, SATURDAY)
        expect(page.locator("#day")).to_contain_text("Friday 25 December")
        expect(page.locator("#clue")).to_contain_text("2 letters")
        assert faults(page) == []
        play(sim, page, FRIDAY, [5])
        page.get_by_role("button", name="Today's game").click()
        play(sim, page, SATURDAY, range(6))
        expect(page.locator("#daily")).to_contain_text("Your streak is 2 days.")
        assert faults(page) == []
        page.get_by_role("button", name="Back").click()
        expect(page.locator("#today #share")).to_be_visible()
        assert faults(page) == []
        page.get_by_role("button", name="Replay today's game").click()
        expect(page.locator("#day")).to_contain_text("a replay")
        page.locator("#word").fill("zz")
        page.get_by_role("button", name="Finish later").click()
        expect(page.locator("#streak")).to_be_visible()
        assert "rubbed out" not in page.locator("html").inner_text()

        wake_on(page, SUNDAY)
        expect(page.locator("#streak")).to_have_text("Your streak is 2 days.")
        expect(page.get_by_role("button", name="Today's game", exact=True)).to_be_visible()
