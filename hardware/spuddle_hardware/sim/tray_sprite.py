"""A translucent cut-out that can be laid on a picture quickly."""

from dataclasses import dataclass
from typing import Any, Self, TypeAlias

import cv2
import numpy as np
from numpy.typing import NDArray

from spuddle_hardware.camera import Picture

Field: TypeAlias = NDArray[Any]  # It holds one number, or one colour, for each pixel.


@dataclass(frozen=True)
class Sprite:
    """A cut-out. Laying it down dims the picture to `kept` / 255, then adds `colour`."""

    colour: Picture
    kept: Picture

    @classmethod
    def cut(cls, colour: Field, cover: Field, shadow: Field | float = 0.0) -> Self:
        """Makes a sprite from its layers. `cover` and `shadow` run from 0 to 1."""
        kept = to_picture(255 * (1 - cover) * (1 - shadow))
        return cls(to_picture(colour * cv2.merge([cover] * 3)), np.asarray(cv2.merge([kept] * 3)))

    def lay(self, picture: Picture, left: int, top: int) -> None:
        height, width = self.colour.shape[:2]
        under = picture[max(top, 0) : max(top + height, 0), max(left, 0) : max(left + width, 0)]
        if under.size:
            y, x = max(-top, 0), max(-left, 0)
            seen = np.s_[y : y + under.shape[0], x : x + under.shape[1]]
            dimmed = cv2.multiply(under, self.kept[seen], scale=1 / 255)
            under[:] = cv2.add(dimmed, self.colour[seen])


def to_picture(values: Field) -> Picture:
    return np.asarray(np.clip(values + 0.5, 0, 255), np.uint8)


def rounded_box(x: Field, y: Field, half_width: float, half_height: float, radius: float) -> Field:
    """How far each point is outside a rounded box about the origin; negative within."""
    across, down = np.abs(x) - (half_width - radius), np.abs(y) - (half_height - radius)
    outside = np.sqrt(np.maximum(across, 0) ** 2 + np.maximum(down, 0) ** 2)
    return np.asarray(outside + np.minimum(np.maximum(across, down), 0) - radius)


def within(distance: Field, softness: float = 1.0) -> Field:
    """1 inside a shape and 0 outside, with an edge `softness` pixels wide."""
    ramp = np.clip(0.5 - distance / softness, 0, 1)
    return np.asarray(ramp * ramp * (3 - 2 * ramp))


def lamplight(relief: Field) -> Field:
    """How steeply a surface of these heights faces the lamp, which is above and to the left."""
    slope_x = cv2.Sobel(relief, cv2.CV_32F, 1, 0, scale=0.6 / 8)
    return np.asarray(slope_x + cv2.Sobel(relief, cv2.CV_32F, 0, 1, scale=0.8 / 8))
