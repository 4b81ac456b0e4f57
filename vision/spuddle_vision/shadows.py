"""Lift hard shadows off dice with dark letters.

Closing the picture wipes out strokes of ink but keeps a shadow's edge sharp, so it is a map of
the light, which can be divided out.
"""

import cv2
import numpy as np

from spuddle_vision.views import CROP, CROP_SPAN, Floats, Grey

WIDEST_STROKE = 0.28
"""In dice."""
_FACE = slice(CROP // 4, -CROP // 4)
_RADIUS = np.hypot(*(np.indices((CROP, CROP)) - (CROP - 1) / 2))
MARGIN = (_RADIUS > 14) & (_RADIUS < 17)
"""The part of a crop between most letters and the edge of the die."""


def has_dark_ink(crops: Grey) -> bool:
    """Whether most faces are darker in the middle than round the margin."""
    darker = crops[:, _RADIUS < 11].mean(axis=1) < np.median(crops[:, MARGIN], axis=1)
    return bool(darker.mean() > 0.5)


def lift_shadows(grey: Grey, die: float = CROP / CROP_SPAN) -> Grey:
    light = _light(grey, die).astype(np.float32) + 2
    # A little of the light is left, or the dice would lose their outlines.
    lifted: Grey = np.minimum(230 * (light / light.max()) ** 0.15 * grey / light, 255)
    return lifted.astype(np.uint8)


def are_crossed(crops: Grey) -> Floats:
    """For each crop, whether the edge of a shadow crosses the face."""
    # One long strip is quicker than many crops, and the faces are too far apart to affect another.
    strip = _light(np.hstack(list(crops)), CROP / CROP_SPAN)
    faces = strip.reshape(CROP, -1, CROP)[_FACE, :, _FACE]
    crossed: Floats = faces.max(axis=0).max(axis=1) > 1.8 * faces.min(axis=0).min(axis=1)
    return crossed


def _light(grey: Grey, die: float) -> Grey:
    width = int(WIDEST_STROKE * die) | 1
    brush = cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (width, width))
    return cv2.morphologyEx(grey, cv2.MORPH_CLOSE, brush)
