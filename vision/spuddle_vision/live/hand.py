"""Notice a hand over the tray, even a still one, whatever the colour of skin or glove."""

from collections.abc import Sequence

import cv2
import numpy as np

from spuddle_vision.live.thumbnail import Thumbnail
from spuddle_vision.reading import Die
from spuddle_vision.views import Floats

_SMALLEST_HAND = 0.025
"""A hand covers at least this share of the picture."""
_FINGER = np.ones((7, 7), np.uint8)
_DARK = 0.15
"""This share of the mean level is added to both sides of a ratio, so that dark noise has no hue."""


def hand_in(view: Thumbnail, clear: Thumbnail, dice: Sequence[Die] = ()) -> bool:
    """Whether something big reaches in from the edge that is neither floor, `dice` nor `clear`."""
    if view.shape != clear.shape:
        return False
    seen, was = (cv2.blur(g.colour, (3, 3)).astype(np.float32) for g in (view, clear))
    relighting = np.median((seen[::3, ::3] + 1) / (was[::3, ::3] + 1), axis=(0, 1))
    dark = _DARK * view.level
    changed = _unlike((seen + dark) / (was * relighting + dark))
    strange = (changed & _unlike((seen + dark) / (view.floor + dark))).astype(np.uint8)
    height, width = strange.shape
    for die in dice:
        centre = (round(die.x * width), round(die.y * height))
        cv2.circle(strange, centre, round(0.8 * die.size * width), (0,), cv2.FILLED)
    solid = cv2.morphologyEx(strange, cv2.MORPH_OPEN, _FINGER)
    # A wrist may match the rim that it crosses, so near the edge counts as at it.
    edge = 0.08 * max(height, width)
    return any(
        area > _SMALLEST_HAND * strange.size and min(x, y, width - x - w, height - y - h) < edge
        for x, y, w, h, area in cv2.connectedComponentsWithStats(solid)[2][1:]
    )


def _unlike(ratio: Floats) -> Floats:
    """Where the hue differs, or the brightness by more than a shadow would explain."""
    blue, green, red = cv2.split(cv2.log(ratio))
    hue = np.maximum(np.abs(red - green), np.abs(blue - green))
    return np.asarray((hue > 0.2) | (green > 0.4) | (green < -0.9))
