"""Writes the names of parts on a picture."""

from collections.abc import Iterable
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFont

from kit import fonts

INK = "#1d2026"


class Callout(NamedTuple):
    words: str
    at: tuple[int, int]
    """The middle of the words, in the finished picture's pixels."""
    part: tuple[int, int]


def label(picture: Image.Image, callouts: Iterable[Callout], scale: int = 1) -> None:
    """`scale` is for a picture that is drawn large, and will be shrunk."""
    draw, font = ImageDraw.Draw(picture), ImageFont.truetype(fonts.HEAVY, 17 * scale)
    dot, margin = 4 * scale, 7 * scale
    for words, *places in callouts:
        at, (x, y) = ((x * scale, y * scale) for x, y in places)
        draw.line([at, (x, y)], INK, 2 * scale)
        draw.ellipse((x - dot, y - dot, x + dot, y + dot), "white", INK, scale)
        left, top, right, bottom = draw.textbbox(at, words, font, "mm", align="center")
        box = left - margin, top - margin, right + margin, bottom + margin
        draw.rounded_rectangle(box, margin, "white", INK, scale)
        draw.text(at, words, INK, font, "mm", align="center")
