"""Paints the empty tray, which is too slow to do at every start. Run this to save it again."""

import cv2
import numpy as np

from spuddle_hardware.camera import Picture
from spuddle_hardware.sim.tray import EMPTY_TRAY
from spuddle_hardware.sim.tray_scene import HEIGHT, RIM, WIDTH
from spuddle_hardware.sim.tray_sprite import Field, lamplight, rounded_box, to_picture, within

FELT = np.array((62, 92, 24), np.float32)
WALNUT = np.array((44, 78, 128), np.float32)


def paint() -> Picture:
    rng = np.random.default_rng(0)
    x = np.arange(WIDTH, dtype=np.float32)[None, :] - (WIDTH - 1) / 2
    y = np.arange(HEIGHT, dtype=np.float32)[:, None] - (HEIGHT - 1) / 2
    well = rounded_box(x, y, WIDTH / 2 - RIM, HEIGHT / 2 - RIM, 26)

    nap = 1 + 0.04 * _mottle(rng, 1.4, 1.4) + 0.012 * _mottle(rng, 6, 6)
    pool = 1.16 - 0.3 * ((x + 40) ** 2 / 400**2 + (y + 40) ** 2 / 340**2)
    unshaded = within(np.roll(well, (9, 7), (0, 1)), 30) * within(well + 1, 8)
    felt = (nap * pool * (0.45 + 0.55 * unshaded))[..., None] * FELT

    # Four mitred lengths of wood, with the grain along each.
    mitre = (np.abs(x) - WIDTH / 2) - (np.abs(y) - HEIGHT / 2)
    grain = np.where(
        mitre > 0,
        _mottle(rng, 1.5, 70) + _mottle(rng, 7, 200),
        _mottle(rng, 70, 1.5) + _mottle(rng, 200, 7),
    )
    joint = 1 - 0.35 * within(np.abs(mitre) - 0.6)
    chamfer = np.maximum(rounded_box(x, y, WIDTH / 2 - 12, HEIGHT / 2 - 12, 0), 0)
    moulding = 5 * (1 - np.exp(-np.maximum(well, 0) / 5)) - chamfer**2 / 70
    varnish = 1 + 0.8 * lamplight(moulding) - x / 5000 - y / 3500
    wood = ((1 + 0.06 * grain) * joint * varnish)[..., None] * WALNUT

    floor = within(well, 1.5)[..., None]
    return to_picture(felt * floor + wood * (1 - floor))


def _mottle(rng: np.random.Generator, width: float, height: float) -> Field:
    """Smooth noise whose blotches are about this many pixels in size."""
    coarse = rng.standard_normal((int(HEIGHT / height) + 1, int(WIDTH / width) + 1), np.float32)
    return cv2.resize(coarse, (WIDTH, HEIGHT), interpolation=cv2.INTER_CUBIC)


if __name__ == "__main__":
    EMPTY_TRAY.write_bytes(
        cv2.imencode(".png", paint(), [cv2.IMWRITE_PNG_COMPRESSION, 9])[1].tobytes()
    )
