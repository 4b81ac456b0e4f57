"""The lettering, and the committed sheets as a PDF reader finds them."""

import pytest
from pypdf import PdfReader

from kit.dice import lettering
from kit.folders import FILES
from kit.paper import sheets
from kit.paper.badges import INKS, outline
from spuddle.rounds.seats import COLOURS
from spuddle.words import DICE_SETS, shipped_words
from spuddle_hardware.wiring import KEY_LABELS

SIZES = {"a4": (210, 297), "letter": (215.9, 279.4)}
MM = 25.4 / 72
papers = pytest.mark.parametrize("paper", SIZES)


def sheet(name, paper):
    (page,) = PdfReader(FILES / f"stick/{name}-{paper}.pdf", strict=True).pages
    return page


def operands(page, operator):
    return [given for given, done in page.get_contents().operations if done == operator]


def words_on(page):
    return [str(words) for (words,) in operands(page, b"Tj")]


def test_each_seat_has_its_own_colour_and_symbol():
    assert len({INKS[seat] for seat in COLOURS}) == len(COLOURS)
    assert len({tuple(outline(seat, 10)) for seat in COLOURS}) == len(COLOURS)


@pytest.mark.parametrize("face", "MWNZ")
def test_an_underlined_letter_is_centred_with_its_line(face):
    top = lettering.baseline(face) + lettering.height(face)
    assert lettering.underline(face) - lettering.UNDERLINE_THICKNESS / 2 == pytest.approx(-top)


@papers
@pytest.mark.parametrize(
    "name", ["dice-stickers", "labels", "two-letter-words", "number-pad-labels", "hood", "dial"]
)
def test_a_sheet_fits_its_paper_at_true_size_and_carries_its_font(name, paper):
    page, (width, height) = sheet(name, paper), SIZES[paper]
    assert (page.mediabox.width * MM, page.mediabox.height * MM) == pytest.approx((width, height))
    (placing,) = [matrix for matrix in operands(page, b"cm") if matrix[0] > 1]
    assert placing[0] * MM == pytest.approx(1)
    for x, y in operands(page, b"m") + operands(page, b"l"):
        assert 8 < x + placing[4] * MM < width - 8
        assert 8 < y < height - 8
    (font,) = page["/Resources"]["/Font"].values()
    assert font["/BaseFont"].endswith("Lato-Heavy")
    assert "/FontFile2" in font["/FontDescriptor"]


@papers
def test_the_stickers_are_the_named_set_a_die_to_a_row(paper):
    dice, page = DICE_SETS["spuddle"], sheet("dice-stickers", paper)
    rows = [[f"Die {n}", *map(str.capitalize, die)] for n, die in enumerate(dice.dice, 1)]
    assert words_on(page)[2:-1] == [word for row in rows for word in row]
    ruler = 12
    underlines = sum(face in "MWNZ" for die in dice.dice for face in die)
    assert len(operands(page, b"re")) == underlines + ruler


@papers
def test_every_seat_gets_every_key(paper):
    keys = [word for word in words_on(sheet("labels", paper)) if word in KEY_LABELS]
    assert keys == [*KEY_LABELS] * len(COLOURS)


@papers
def test_every_number_pad_gets_its_labels_and_every_slice_its_spaces(paper):
    labels = " ".join(words_on(sheet("number-pad-labels", paper)))
    assert labels.count("JOKER on + NO on 0 GO on Enter") == len(COLOURS)
    assert "".join(words_on(sheet("dial", paper))[2:-1]) == "765432" * len(COLOURS)


@papers
def test_both_cards_hold_the_shipped_two_letter_words(paper):
    words = words_on(sheet("two-letter-words", paper))
    assert [word.lower() for word in words if len(word) == 2] == [*shipped_words().by_length[2]] * 2


def test_stickers_for_other_dice_need_no_installed_font(tmp_path):
    sheets.dice_stickers(pdf := tmp_path / "dice.pdf", "a4", DICE_SETS["spuddle"], 19)
    assert words_on(PdfReader(pdf).pages[0])[1].startswith("For 19 mm blank dice")
