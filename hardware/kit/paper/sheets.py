"""What is on each sheet."""

from pathlib import Path

from kit.dice import lettering
from kit.dimensions import PAD_KEYS
from kit.paper.badges import INKS, outline
from kit.paper.page import BLACK, GREY, LEFT, MIDDLE, TOP, WHITE, Page, page
from spuddle.rounds.seats import COLOURS, Colour
from spuddle.words import DiceSet, WordList


def dice_stickers(file: Path, paper: str, dice: DiceSet, edge: float) -> None:
    advice = f"For {edge:g} mm blank dice, on matt label paper. Keep each row together on one die."
    with page(file, paper, "Spuddle dice", advice) as sheet:
        sticker = 0.82 * edge
        pitch = sticker + 2
        for row, faces in enumerate(dice.dice):
            y = TOP - (row + 0.5) * pitch
            sheet.write(LEFT, y - 1.2, f"Die {row + 1}", 2.4, GREY, left=True)
            for column, face in enumerate(faces):
                x = LEFT + 14 + (column + 0.5) * pitch
                sheet.tile(x, y, sticker, sticker)
                _face(sheet, x, y, face, edge)
        sheet.ruler()


def labels(file: Path, paper: str) -> None:
    advice = (
        "A row for each seat: its keys as they lie on the pad, its hood, and its slice of the dial."
    )
    with page(file, paper, "Spuddle labels", advice) as sheet:
        keys = PAD_KEYS.values()
        left, back = min(key.x for key in keys), max(key.y for key in keys)
        for seat in COLOURS:
            y = TOP - 17 - 36.5 * seat.place
            for label, key in PAD_KEYS.items():
                _key(sheet, LEFT + 7 + 0.8 * (key.x - left), y + 7 + 0.8 * (key.y - back), label)
            badge(sheet, LEFT + 100, y, seat, 32, corner=3)
            badge(sheet, LEFT + 135, y, seat, 10, corner=5)
            sheet.write(LEFT + 146, y - 1.2, seat.title(), 2.4, GREY, left=True)
        sheet.tile(LEFT + 165, TOP + 14, 17, 17, corner=8.5)
        sheet.write(LEFT + 165, TOP + 11.5, "GO", 5)
        sheet.ruler()


def two_letter_words(file: Path, paper: str, words: WordList) -> None:
    """Two cards to a page."""
    listed = [word.upper() for word in words.by_length[2]]
    advice = "Cut them out, and leave them on the table."
    with page(file, paper, "Spuddle word cards", advice) as sheet:
        for middle in (TOP - 54, TOP - 168):
            sheet.tile(MIDDLE, middle, 174, 108, corner=4)
            sheet.write(MIDDLE, middle + 39, "Two-letter words", 6)
            sheet.write(MIDDLE, middle + 31, f"These {len(listed)} score, and no others.", 3, GREY)
            rows = -(-len(listed) // 10)
            for place, word in enumerate(listed):
                row, column = divmod(place, 10)
                sheet.write(MIDDLE + 16 * (column - 4.5), middle + 17 - row * 73 / rows, word, 4.4)


def _face(sheet: Page, x: float, y: float, face: str, edge: float) -> None:
    baseline = y + lettering.baseline(face) * edge
    sheet.write(x, baseline, lettering.spelling(face), lettering.height(face) * edge)
    if face in lettering.UNDERLINED:
        size = lettering.UNDERLINE_WIDTH * edge, lettering.UNDERLINE_THICKNESS * edge
        sheet.bar(x, y + lettering.underline(face) * edge, *size)


def _key(sheet: Page, x: float, y: float, label: str) -> None:
    height = lettering.key_height(label)
    sheet.tile(x, y, 13, 10.6)
    sheet.write(x, y - height / 2, label, height)


def badge(sheet: Page, x: float, y: float, seat: Colour, size: float, corner: float) -> None:
    pale = sum(INKS[seat]) > 1.8
    sheet.tile(x, y, size, size, INKS[seat], corner)
    sheet.shape(x, y, outline(seat, 0.72 * size), BLACK if pale else WHITE)
