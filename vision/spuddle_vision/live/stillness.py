"""Tell when the tray has come to rest, despite changing light, noise and fidgeting."""

from collections import deque
from enum import Enum, auto

import cv2
import numpy as np

from spuddle_vision.live.thumbnail import Thumbnail
from spuddle_vision.live.vote import FRAMES
from spuddle_vision.photo import Picture
from spuddle_vision.views import Floats

STILL_SECONDS = 0.18
FIDGET_SECONDS = 1.5
"""Movement that keeps to the edges for this long has nothing to do with the dice."""

_EDGE = 0.15
_FAINTEST_CHANGE = 0.08
"""A change must exceed this share of the brightest thing in view."""
_NOISE_MARGIN = 8
"""It must also be this many times the median change, which noise almost never is."""
_TREMBLE = 0.45
"""A shake of half a thumbnail's pixel changes this share of the local contrast, and is ignored."""
_FEWEST_PIXELS = 5
_LIGHT_CHANGE = 1.2


class Movement(Enum):
    NONE = auto()
    EDGES = auto()
    MIDDLE = auto()


class Stillness:
    """One disturbance, from its first frame until there are enough still ones to read."""

    def __init__(self, view: Thumbnail, now: float) -> None:
        self.calm_since = now
        """When the middle of the picture last moved."""
        self._view = view
        self._since = self._trying_since = now
        self._frames: deque[Picture] = deque(maxlen=FRAMES)

    def interrupted(self, view: Thumbnail, now: float) -> bool:
        """Start again if anything has moved since the stillness began, however slowly."""
        moved = movement(self._view, view)
        if moved is Movement.MIDDLE or now < self._since:
            self.calm_since = self._trying_since = now
        elif moved is Movement.NONE or (self._frames and now > self._trying_since + FIDGET_SECONDS):
            return False
        self._view, self._since = view, now
        self._frames.clear()
        return True

    def collect(self, frame: Picture, now: float) -> list[Picture] | None:
        """Keep a frame, and hand them all over once the tray has been still for long enough."""
        # A camera may fill the same buffer again.
        self._frames.append(frame.copy())
        if len(self._frames) < FRAMES or now < self._since + STILL_SECONDS:
            return None
        frames = list(self._frames)
        self._frames.clear()
        self._trying_since = now
        return frames


def movement(before: Thumbnail, after: Thumbnail) -> Movement:
    if before.shape != after.shape:
        return Movement.MIDDLE
    changed = _changed(before, after)
    if np.count_nonzero(changed) < _FEWEST_PIXELS:
        return Movement.NONE
    top, left = (round(_EDGE * side) for side in changed.shape)
    middle = changed[top:-top, left:-left]
    return Movement.MIDDLE if np.count_nonzero(middle) >= _FEWEST_PIXELS else Movement.EDGES


def light_changed(before: Thumbnail, after: Thumbnail) -> bool:
    """Whether the light has changed enough to be worth another reading."""
    return not 1 / _LIGHT_CHANGE < after.level / before.level < _LIGHT_CHANGE


def _changed(before: Thumbnail, after: Thumbnail) -> Floats:
    change = cv2.addWeighted(after.grey, 1, before.grey, -after.level / before.level, 0)
    # Flicker bands and soft shadows are smooth. Dice and fingers have edges.
    edges = cv2.absdiff(change, cv2.blur(change, (11, 11)))
    noise = float(np.median(edges[::5, ::5]))
    contrast = cv2.morphologyEx(after.grey, cv2.MORPH_GRADIENT, np.ones((3, 3), np.uint8))
    least = max(_FAINTEST_CHANGE * after.brightest, _NOISE_MARGIN * noise)
    return np.asarray(edges > least + _TREMBLE * contrast)
