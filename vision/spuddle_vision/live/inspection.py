"""Judge a picture for the owner who is setting up the camera."""

from dataclasses import dataclass
from enum import Enum

import cv2
import numpy as np

from spuddle_vision.live.region import WHOLE, Region, crop
from spuddle_vision.live.thumbnail import shrink
from spuddle_vision.photo import Picture
from spuddle_vision.views import Floats

_SIDE = 640
_DIMMEST_HIGHLIGHTS = 70
_WIDEST_EDGE = 2.2
_MOST_BURNT = 0.004
_SEARCH_SIDE = 320
_SMALLEST_TRAY = 0.06
_CLIPPED = 0.05
"""A stretch that meets more of the picture's border than this is the table."""
_FILLED = 0.5
"""The floor shows over at least this much of the tray."""


class Flaw(Enum):
    """Each one's value is the advice for it."""

    BLUR = "The picture is blurred: wipe the lens, then refocus or raise the camera."
    GLARE = "There is glare: move the lamp or the tray until the bright patch has gone."
    DARKNESS = "The picture is too dark: turn on the tray light or bring a lamp closer."


@dataclass(frozen=True)
class Inspection:
    """`tray` is None when no tray stands out, as when dice lie on an open table."""

    tray: Region | None
    warnings: tuple[Flaw, ...]


def inspect(picture: Picture) -> Inspection:
    """Find the tray, and judge what is inside it. Blur shows only when there are dice."""
    tray = _find_tray(picture)
    colour = shrink(crop(picture, tray or WHOLE), _SIDE)
    grey = cv2.cvtColor(colour, cv2.COLOR_BGR2GRAY).astype(np.float32)
    if np.percentile(cv2.blur(colour, (5, 5)).max(axis=2), 99) < _DIMMEST_HIGHLIGHTS:
        return Inspection(tray, (Flaw.DARKNESS,))
    found = {Flaw.BLUR: _edge_width(grey) > _WIDEST_EDGE, Flaw.GLARE: _burnt(grey) > _MOST_BURNT}
    return Inspection(tray, tuple(flaw for flaw, present in found.items() if present))


def _find_tray(picture: Picture) -> Region | None:
    """The biggest stretch of one hue and even shade that lies inside the picture."""
    small = cv2.medianBlur(shrink(picture, _SEARCH_SIDE), 5)
    height, width = small.shape[:2]
    smooth = (~_edges(small)).astype(np.uint8)
    smooth = np.asarray(cv2.morphologyEx(smooth, cv2.MORPH_OPEN, np.ones((3, 3))), np.uint8)
    _, labels, patches, _ = cv2.connectedComponentsWithStats(smooth, connectivity=4)
    border = np.concatenate([labels[0], labels[-1], labels[:, 0], labels[:, -1]])
    for label in 1 + np.argsort(-patches[1:, cv2.CC_STAT_AREA]):
        left, top, across, down, area = map(int, patches[label])
        right, bottom = left + across, top + down
        if area < _SMALLEST_TRAY * smooth.size:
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


def _edge_width(grey: Floats) -> float:
    """The blur of the strongest edges, as a Gaussian's sigma in pixels; 0 if there are none.

    Blurring again weakens a sharp edge much more than a soft one, whatever its contrast.
    """
    fine, coarse = _steepness(grey, 1), _steepness(grey, 3)
    if coarse < 1.5:
        return 0.0
    ratio = max(fine / coarse, 1.001) ** 2
    return float(np.sqrt(max((9 - ratio) / (ratio - 1), 0)))


def _steepness(grey: Floats, sigma: float) -> float:
    soft = cv2.GaussianBlur(grey, (0, 0), sigma)
    slopes = (cv2.Sobel(soft, cv2.CV_32F, *axis, scale=1 / 8) for axis in ((1, 0), (0, 1)))
    return float(np.percentile(np.hypot(*slopes), 99.8))


def _burnt(grey: Floats) -> float:
    """The share of the picture in white patches big enough to hide a letter."""
    white = (grey >= 250).astype(np.uint8)
    return float(cv2.morphologyEx(white, cv2.MORPH_OPEN, np.ones((21, 21))).mean())
