"""Pages that put a picture before the real reader: a challenge, a phone's photo, and a lesson."""

from PIL import ExifTags, Image

from tests.pages.answers import wait_for_the_answer
from tests.pages.test_box import asked, letters, start_against_a_bot
from tests.pages.visit import expect, faults, visit
from tests.running import Sim
from tests.vision.rolls import rolled

SMALL_PHONE = {"width": 320, "height": 640}
NOTE_UPLOADS = """() => {
  const send = fetch;
  window.fetch = (path, options) => {
    if (options?.body instanceof Blob) window.uploaded = options.body;
    return send(path, options);
  };
}"""
UPLOADED_SIZE = "createImageBitmap(window.uploaded).then((photo) => [photo.width, photo.height])"


def drag(page, die, to):
    """Both are fractions of the picture."""
    box = page.locator("#picture").bounding_box()
    start, end = ((box["x"] + x * box["width"], box["y"] + y * box["height"]) for x, y in (die, to))
    page.mouse.move(*start)
    page.mouse.down()
    page.mouse.move(*end, steps=3)
    page.mouse.up()


def test_a_row_is_typed_and_dragged_until_the_console_rules(browser, tmp_path):
    (tmp_path / "settings.toml").write_text('teach = "never"\ntimer = 300\n')
    with Sim(tmp_path, "--seed", "1") as sim, visit(browser, sim.link) as page:
        start_against_a_bot(page)
        faces = [face for face in letters(page).all_inner_texts() if face not in ("Qu", "?")]
        page.keyboard.press("4")
        asked(page, "all-in")
        page.keyboard.press("Space")
        page.get_by_role("button", name="Prove it, Red").click()
        page.get_by_label("The word to lay").fill("".join(faces[:5]))
        page.keyboard.press("Enter")
        expect(page.locator("#line")).to_contain_text("longer than")
        assert faults(page) == []

        drag(page, (0.68, 0.5), (0.88, 0.14))
        asked(page, "disproved")
        expect(page.locator("#line")).to_contain_text(f"{''.join(faces[:4])} is not in the word")
        page.keyboard.press("n")
        expect(page.locator("#line")).to_contain_text("Overruled: Red's word counts.")


def test_letters_go_to_the_tray_and_keys_to_the_pad_wherever_the_focus_is(browser, tmp_path):
    (tmp_path / "settings.toml").write_text('teach = "never"\ntimer = 300\ngame = "laying"\n')
    with Sim(tmp_path, "--seed", "1") as sim, visit(browser, sim.link) as page:
        page.get_by_role("button", name="On a pad").click()
        asked(page, "roll")
        page.keyboard.press("r")
        asked(page, "lay")
        page.keyboard.type("eerie")
        page.locator("#line").click()
        page.keyboard.type("aeon")
        field = page.get_by_label("The word to lay")
        expect(field).to_have_value("eerieaeon")
        expect(page.locator("#pad-red .status")).to_contain_text("Thinking")

        page.keyboard.press("9")  # NO
        expect(page.locator("#pad-red .status")).to_contain_text("Ready")
        expect(field).to_have_value("eerieaeon")
        page.keyboard.press("Space")
        expect(page.locator("#pad-red .status")).to_have_text("Pass")


def test_a_phone_photographs_the_roll_and_puts_a_letter_right(browser, tmp_path):
    roll = Image.fromarray(rolled("STAREINGLOPD")).resize((4000, 3000))
    sideways = Image.Exif()
    sideways[ExifTags.Base.Orientation] = 6
    roll.transpose(Image.Transpose.ROTATE_90).save(photo := tmp_path / "roll.jpg", exif=sideways)
    (note := tmp_path / "note.jpg").write_text("no photo")
    with Sim(tmp_path) as sim, visit(browser, f"{sim.url}/play", [400, 409], SMALL_PHONE) as page:
        page.locator("#name").fill("Ann")
        page.get_by_role("button", name="Join", exact=True).click()
        page.locator("#go").click()
        with page.expect_file_chooser() as chooser:
            page.get_by_role("button", name="Photograph real dice").click()
        chooser.value.set_files(note)
        dialog = page.get_by_role("dialog", name="Photograph real dice")
        expect(dialog).to_contain_text("not a JPEG, PNG or WebP picture")

        page.evaluate(NOTE_UPLOADS)
        dialog.locator("input").set_input_files(photo)
        dialog.get_by_role("button", name="D", exact=True).click()
        assert page.evaluate(UPLOADED_SIZE) == [2048, 1536]
        page.keyboard.press("b")
        assert faults(page) == []
        dialog.get_by_role("button", name="Play these dice").click()
        expect(page.locator("#timer")).to_be_visible()
        expect(page.locator("#seat .die").filter(has_text="B")).to_have_count(1)


def test_a_lesson_mends_a_misread_face_in_the_next_roll(browser, tmp_path):
    """This set's wild face is a dollar sign, which the reader takes for an S."""
    (photos := tmp_path / "photos").mkdir()
    for seed, faces in enumerate(["$CATDOGHUMPS", "BERYWIKFN$OA"]):
        Image.fromarray(rolled(faces, seed)).save(photos / f"{seed}.png")
    with (
        Sim(tmp_path / "data", "--photos", str(photos)) as sim,
        visit(browser, sim.as_owner("/calibrate")) as page,
    ):
        roll, marks = page.get_by_role("button", name="Roll", exact=True), page.locator(".mark")
        roll.click()
        wait_for_the_answer(page)
        page.get_by_role("button", name="Freeze").click()  # while the hand is still there
        marks.filter(has_text="S").and_(page.locator(":enabled")).first.click()
        page.get_by_role("button", name="Wild").click()
        page.get_by_role("button", name="teach").click()
        expect(page.locator("#progress")).to_contain_text("12 dice taught")

        roll.click()
        expect(marks.filter(has_text="Y")).to_have_count(1)
        assert sorted(marks.all_inner_texts()) == sorted("BERYWIKFN?OA")
