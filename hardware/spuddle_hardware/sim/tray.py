"""Draw a scene: a felt tray with a wooden rim, and whatever is in it."""

from functools import cache
from pathlib import Path

import cv2
import numpy as np

from spuddle_hardware.camera import Picture
from spuddle_hardware.sim.tray_dice import draw_dice
from spuddle_hardware.sim.tray_hand import draw_hand
from spuddle_hardware.sim.tray_scene import HEIGHT, WIDTH, Scene

EMPTY_TRAY = Path(__file__).with_name("tray.png")  # `tray_paint` makes it.


def draw(scene: Scene) -> Picture:
    picture = _empty_tray().copy()
    draw_dice(picture, scene.dice)
    if scene.shift != (0, 0):
        move = np.column_stack([np.eye(2), scene.shift])
        moved = cv2.warpAffine(picture, move, (WIDTH, HEIGHT), borderMode=cv2.BORDER_REPLICATE)
        picture = np.asarray(moved, np.uint8)
    if scene.hand:
        draw_hand(picture, scene.hand)
    return picture


@cache
def _empty_tray() -> Picture:
    # From bytes, because OpenCV on Windows cannot open a path with accents.
    return np.asarray(cv2.imdecode(np.fromfile(EMPTY_TRAY, np.uint8), cv2.IMREAD_COLOR), np.uint8)
