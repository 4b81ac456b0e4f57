"""A camera that shows photos of real dice as if each had just been thrown."""

import math
from collections.abc import Callable, Sequence
from itertools import cycle
from pathlib import Path

import cv2
import numpy as np

from spuddle_hardware.camera import CameraError, Picture
from spuddle_hardware.sim import tray_clips as clips
from spuddle_hardware.sim.tray import draw, draw_hand
from spuddle_hardware.sim.tray_scene import HEIGHT, WIDTH, Hand, Scene

LONGEST_SIDE = 1280
_HAND_SECONDS = 0.3


class PhotoCamera:
    """Shows an empty tray until the first throw. Holds one photo in memory at a time."""

    def __init__(self, paths: Sequence[Path], load: Callable[[Path], Picture]) -> None:
        if not paths:
            raise CameraError("there are no photos to show")
        self._paths = cycle(paths)
        self._load = load
        self._photo = self._table = draw(Scene())
        self._upright = False
        self._table_due = False
        self._hand_from = -math.inf
        self._pointing = False

    def capture(self, now: float) -> Picture:
        if self._table_due:
            # However fast the clock runs, a throw is seen to start from a bare table.
            self._table_due = False
            return self._table
        done = (now - self._hand_from) / _HAND_SECONDS
        if done > 0.9:
            return self._photo
        scale = self._photo.shape[0] / HEIGHT
        size = (max(1, round(self._photo.shape[1] / scale)), HEIGHT)
        small = _resized(self._photo if self._pointing or done > 0.5 else self._table, size)
        draw_hand(small, Hand(min(size[0], WIDTH) * 0.4, HEIGHT * max(done, 0), self._pointing))
        return _resized(small, self._photo.shape[1::-1])

    def close(self) -> None:
        """There is nothing to release."""

    def throw(self, faces: Sequence[str], now: float, *, mishap: str | None = None) -> None:
        """Show the next photo, whatever was thrown. If `load` raises, that photo is skipped."""
        photo = self._load(next(self._paths))
        height, width = photo.shape[:2]
        if (shrink := LONGEST_SIDE / max(height, width)) < 1:
            size = (max(1, round(width * shrink)), max(1, round(height * shrink)))
            photo = _resized(photo, size, cv2.INTER_AREA)
        # Dice that come back exactly as they lay were only hidden, not thrown. So a photo
        # that could be a twin of the last is shown from the other side of the table.
        self._upright = not (self._upright and photo.shape == self._photo.shape)
        self._photo = photo if self._upright else np.ascontiguousarray(photo[::-1, ::-1])
        self._table = _without_dice(self._photo)
        self._table_due, self._pointing = True, False
        self._hand_from = now + clips.EMPTY_SECONDS

    def nudge(self, now: float) -> None:
        """A finger comes and goes. The dice in a photo cannot move."""
        self._hand_from, self._pointing = now, True


def _without_dice(photo: Picture) -> Picture:
    colour = np.median(_resized(photo, (64, 64)), axis=(0, 1))
    return _resized(colour.astype(np.uint8).reshape(1, 1, 3), photo.shape[1::-1])


def _resized(picture: Picture, size: Sequence[int], method: int = cv2.INTER_LINEAR) -> Picture:
    return np.asarray(cv2.resize(picture, size, interpolation=method), np.uint8)
