"""A page says so whenever something half done loses its action."""

from PIL import Image

from tests.pages.pub import answer, audit, sees, tap
from tests.pages.test_night_host import choose, open_night
from tests.pages.visit import expect
from tests.vision.rolls import rolled


def test_a_photo_that_another_phones_go_overtakes_is_kept_for_the_next_roll(pub, tmp_path):
    Image.fromarray(rolled("STAREINGLOPD")).save(photo := tmp_path / "roll.jpg")
    ann, bob = pub.phone("Ann"), pub.phone("Bob")
    ann.locator("[data-type=seat]").first.click()
    ann.get_by_label("Name", exact=True).fill("Annie")
    tap(bob, "Go Start the game")
    sees(ann, "so the seat was not changed")

    with ann.expect_file_chooser() as chooser:
        tap(ann, "Photograph real dice…")
    chooser.value.set_files(photo)
    sees(ann, "Check the letters")
    tap(bob, "Go Roll the dice")
    sees(ann, "moved on without your photo. It is kept")
    audit(ann)
    tap(ann, "Back to the game")
    answer({ann: None, bob: None})
    tap(bob, "Go Knock now")
    tap(bob, "Go End the round")

    tap(ann, "Photograph real dice…")
    tap(ann, "Play these dice")
    expect(bob.locator("#faces button")).to_have_text(sorted("STAREINGLOPD"))


def test_the_host_is_told_of_a_question_a_die_and_a_paper_answer_that_came_too_late(pub):
    host = open_night(pub, ["Ants", "Bees"], rolls=3)

    def step_on(label):
        """Someone else takes the next step, at the box or on another phone."""
        expect(host.locator("#next")).to_have_text(label)
        host.locator("#next").dispatch_event("click")

    tap(host, "Start the heat")
    tap(host, "Roll the dice")
    sees(host, "0 of 2 in")
    choose(host, "Ants")
    host.get_by_label("Paper answer").fill("late")
    pub.sim.skip(300)
    step_on("Show the scores")
    sees(host, "“late” was not sent")
    tap(host, "Close")

    tap(host, "Roll the dice")
    host.locator("#dice .die").first.click()
    pub.sim.skip(300)
    step_on("Show the scores")
    sees(host, "no die was changed")

    tap(host, "Undo…")
    step_on("Roll the dice")
    sees(host, "that was not done")
    expect(host.get_by_role("dialog")).to_have_count(0)
