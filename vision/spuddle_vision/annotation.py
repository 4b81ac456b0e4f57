"""Draw a reading on its picture: green for sure, amber for doubtful, red for other doubts."""

import cv2
import numpy as np

from spuddle_vision.photo import Picture
from spuddle_vision.reading import DoubtKind, Reading

# In BGR order, as the picture is: Pillow does not mind which channel is which.
GREEN, AMBER, RED = (80, 150, 20), (0, 130, 225), (50, 40, 215)


def annotate(picture: Picture, reading: Reading) -> Picture:
    """Return a BGR copy of the picture with each die ringed and labelled."""
    from PIL import Image, ImageDraw, ImageFont  # slow to import, and a live camera needs none

    grey = picture.ndim == 2 or picture.shape[2] == 1
    image = Image.fromarray(cv2.cvtColor(picture, cv2.COLOR_GRAY2BGR) if grey else picture[..., :3])
    pen = ImageDraw.Draw(image)
    width = image.width * float(np.median([die.size for die in reading.dice] or [0.08]))
    font = ImageFont.load_default(max(11, 0.32 * width))

    def label(x: float, y: float, text: str, colour: tuple[int, int, int]) -> None:
        left, top, right, bottom = pen.textbbox((0, 0), text, font, "mm")
        pad = max(2, 0.07 * width)
        x = min(max(x, pad - left), image.width - right - pad)
        y = min(max(y, pad - top), image.height - bottom - pad)
        box = (x + left - pad, y + top - pad, x + right + pad, y + bottom + pad)
        pen.rounded_rectangle(box, pad, colour)
        pen.text((x, y), text, "white", font, "mm")

    def ring(x: float, y: float, radius: float, colour: tuple[int, int, int]) -> None:
        box = (x - radius, y - radius, x + radius, y + radius)
        pen.ellipse(box, outline=colour, width=max(1, round(width / 25)))

    for die in reading.dice:
        x, y, radius = die.x * image.width, die.y * image.height, 0.56 * die.size * image.width
        faces = (die.face,) if die.sure else (die.face, *die.alternatives[:1])
        ring(x, y, radius, GREEN if die.sure else AMBER)
        text = "/".join(face.title() for face in faces)
        label(x + 0.8 * radius, y - 0.8 * radius, text, GREEN if die.sure else AMBER)
    for doubt in reading.doubts:
        if doubt.x is None or doubt.y is None:
            label(0, 0, doubt.kind, RED)
        elif doubt.kind != DoubtKind.FACE:
            x, y = doubt.x * image.width, doubt.y * image.height
            ring(x, y, 0.68 * width, RED)
            label(x, y + 0.68 * width, doubt.kind, RED)
    return np.array(image)
