"""Prints the faces of the simulated dice, one below another. Run this to save them again."""

from PIL import Image, ImageDraw, ImageFont

from spuddle_hardware.sim.tray import FACE_PIXELS, FACES, PRINTED_FACES

UNDERLINED = frozenset("MWNZ")


def print_faces() -> Image.Image:
    sheet = Image.new("L", (FACE_PIXELS, len(FACES) * FACE_PIXELS))
    for place, face in enumerate(FACES):
        sheet.paste(_print(face), (0, place * FACE_PIXELS))
    return sheet


def _print(face: str) -> Image.Image:
    side = 4 * FACE_PIXELS
    image = Image.new("L", (side, side))
    pen = ImageDraw.Draw(image)
    font = ImageFont.load_default(side * (0.68 if len(face) == 1 else 0.52))
    baseline = side / 2 - font.getbbox("H", anchor="ls")[1] / 2
    if face in UNDERLINED:
        baseline -= side * 0.05
        pen.rectangle((side * 0.3, baseline + side * 0.08, side * 0.7, baseline + side * 0.13), 255)
    pen.text((side / 2, baseline), face.capitalize(), 255, font, "ms", stroke_width=side // 64)
    return image.reduce(4)


if __name__ == "__main__":
    print_faces().save(PRINTED_FACES, optimize=True)
