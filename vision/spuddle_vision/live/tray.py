"""Find the tray in a picture."""

import cv2
import numpy as np

from spuddle_vision.live.region import Region
from spuddle_vision.live.thumbnail import shrink
from spuddle_vision.photo import Picture
from spuddle_vision.views import Floats

_SIDE = 320
_SMALLEST = 0.06
_CLIPPED = 0.05
"""A stretch that meets more of the picture's border than this is the table."""
_FILLED = 0.5
"""The floor shows over at least this much of the tray."""


def find_tray(picture: Picture) -> Region | None:
    """The biggest stretch of one hue and even shade that lies inside the picture."""
    small = cv2.medianBlur(shrink(picture, _SIDE), 5)
    height, width = small.shape[:2]
    smooth = (~_edges(small)).astype(np.uint8)
    smooth = np.asarray(cv2.morphologyEx(smooth, cv2.MORPH_OPEN, np.ones((3, 3))), np.uint8)
    _, labels, patches, _ = cv2.connectedComponentsWithStats(smooth, connectivity=4)
    border = np.concatenate([labels[0], labels[-1], labels[:, 0], labels[:, -1]])
    for label in 1 + np.argsort(-patches[1:, cv2.CC_STAT_AREA]):
        left, top, across, down, area = map(int, patches[label])
        right, bottom = left + across, top + down
        if area < _SMALLEST * smooth.size:
            break
        if np.mean(border == label) > _CLIPPED:
            continue
        hull = cv2.convexHull(cv2.findNonZero((labels == label).astype(np.uint8)))
        if area > _FILLED * cv2.contourArea(hull):
            # The rim's shadow is not even, and a die may lie in it.
            margin = 0.04 * max(across, down)
            return Region(
                max(0, (left - margin) / width),
                max(0, (top - margin) / height),
                min(1, (right + margin) / width),
                min(1, (bottom + margin) / height),
            )
    return None


def _edges(small: Floats) -> Floats:
    light = cv2.log(cv2.blur(small, (3, 3)).astype(np.float32) + 20)
    steps = cv2.morphologyEx(light, cv2.MORPH_GRADIENT, np.ones((3, 3)))
    return np.asarray(steps.max(axis=2) > 0.1)
