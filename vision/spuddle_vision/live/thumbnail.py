"""A frame shrunk until it is nearly free to keep and to compare."""

from functools import cached_property

import cv2
import numpy as np

from spuddle_vision.photo import Picture
from spuddle_vision.reading import Die
from spuddle_vision.views import Floats

_LONGEST_SIDE = 192


class Thumbnail:
    def __init__(self, picture: Picture) -> None:
        self.shape = picture.shape[:2]
        self.colour = shrink(picture, _LONGEST_SIDE)
        self.grey: Floats = cv2.cvtColor(self.colour, cv2.COLOR_BGR2GRAY).astype(np.float32)
        self.darkest, self.brightest = cv2.minMaxLoc(self.grey)[:2]
        self.level = cv2.mean(self.grey)[0] + 1

    @property
    def is_black_or_white(self) -> bool:
        """This happens when the lights are off, or while a webcam is waking."""
        return self.brightest < 12 or self.darkest > 235

    @cached_property
    def floor(self) -> Floats:
        """The colour of what the dice lie on."""
        return np.asarray(np.median(self.colour[::3, ::3], axis=(0, 1)), np.float32)

    def patch(self, die: Die, scale: float, margin: int = 0) -> Floats:
        """The grey square about a die's place, `scale` dice wide plus a margin in pixels."""
        height, width = self.grey.shape
        side = max(3, round(die.size * width * scale)) + 2 * margin
        return cv2.getRectSubPix(self.grey, (side, side), (die.x * width, die.y * height))


def shrink(picture: Picture, longest_side: int) -> Floats:
    """A BGR thumbnail, at a cost that does not grow with the picture."""
    height, width = picture.shape[:2]
    scale = longest_side / max(height, width)
    size = (max(8, round(width * scale)), max(8, round(height * scale)))
    # Sixteen samples a pixel calm the noise; INTER_AREA is quick only for a whole factor.
    double = cv2.resize(picture, (2 * size[0], 2 * size[1]), interpolation=cv2.INTER_LINEAR)
    small = cv2.resize(double, size, interpolation=cv2.INTER_AREA)
    return small if small.ndim == 3 else cv2.cvtColor(small, cv2.COLOR_GRAY2BGR)


def apart(one: Die, other: Die, aspect: float) -> float:
    """The distance between two dice, in dice. `aspect` is the picture's height over its width."""
    return abs(complex(one.x - other.x, (one.y - other.y) * aspect)) / min(one.size, other.size)
