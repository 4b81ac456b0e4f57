"""Draw a scene: a felt tray with a wooden rim, and whatever is in it."""

from functools import cache
from pathlib import Path

import cv2
import numpy as np

from spuddle_hardware.camera import Picture
from spuddle_hardware.sim.tray_dice import draw_dice
from spuddle_hardware.sim.tray_hand import draw_hand
from spuddle_hardware.sim.tray_scene import Scene

EMPTY_TRAY = Path(__file__).with_name("tray.png")  # `builders.empty_tray` paints it.


def draw(scene: Scene) -> Picture:
    picture = _empty_tray().copy()
    draw_dice(picture, scene.dice)
    if scene.hand:
        draw_hand(picture, scene.hand)
    return picture


@cache
def _empty_tray() -> Picture:
    # From bytes, because OpenCV on Windows cannot open a path with accents.
    return np.asarray(cv2.imdecode(np.fromfile(EMPTY_TRAY, np.uint8), cv2.IMREAD_COLOR), np.uint8)
