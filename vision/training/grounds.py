"""Spread a patterned or printed ground under the camera, and lay a plain mat on it."""

import cv2
import numpy as np
from numpy.random import Generator

from spuddle_vision.views import Floats, turn
from training import patterns, printing
from training.fabrics import fabric
from training.stage import Camera
from training.surfaces import clouds, felt

_CORNERS = np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)], np.float32)


def cloth(rng: Generator, camera: Camera, font: str) -> Floats:
    """Any pattern. Most have squares about as wide as a die, which is what misleads."""
    pitch = np.exp(rng.normal(0.1, 0.25) if rng.random() < 0.6 else rng.uniform(-1.3, 1))
    cell = round(pitch * camera.die)
    if (draw := rng.random()) < 0.14:
        repeat = (printing.page if draw < 0.07 else printing.board)(rng, cell, font)
    elif draw < 0.5:
        repeat = fabric(rng, cell)
    else:
        kinds = (patterns.checks, patterns.spots, patterns.floor_tiles, patterns.ruled)
        repeat = kinds[rng.integers(len(kinds))](rng, cell)
    angle = rng.uniform(0, 6.3) if rng.random() < 0.6 else -camera.roll
    return _spread(rng, repeat, camera, turn(angle) * pitch / cell, rng.uniform(0, 4 * cell))


def squares(rng: Generator, camera: Camera, font: str, angle: float, pitch: float) -> Floats:
    """A board or grid paper, with the middle of a square at the table's origin."""
    cell = round(pitch * camera.die)
    repeat = printing.board(rng, cell, font) if rng.random() < 0.7 else patterns.ruled(rng, cell)
    return _spread(rng, repeat, camera, turn(angle) * pitch / cell, (cell - 1) / 2)


def lay_mat(rng: Generator, ground: Floats, camera: Camera, half: Floats, angle: float) -> None:
    """Cover the middle of the table with a plain oblong, `half` dice each way."""
    corners = camera.project(np.pad(_CORNERS * half @ turn(angle).T, ((0, 0), (0, 1))))
    cover = np.zeros_like(ground)
    cv2.fillConvexPoly(cover, corners.astype(np.int32), 1)
    ground += cover * (rng.uniform(0.1, 0.95) * (1 + felt(rng, len(ground))) - ground)


def _spread(rng: Generator, repeat: Floats, camera: Camera, step: Floats, origin: float) -> Floats:
    """`step` takes the repeat's pixels to the table, whose origin is at pixel `origin`."""
    source = 100 * _CORNERS
    seen = camera.project(np.pad(source @ step.T, ((0, 0), (0, 1)))).astype(np.float32)
    matrix = cv2.getPerspectiveTransform(source + np.float32(origin), seen)
    side = camera.side
    ground = cv2.warpPerspective(repeat, matrix, (side, side), borderMode=cv2.BORDER_WRAP)
    if rng.random() < 0.3:
        # Cloth does not lie flat.
        rows, columns = np.indices((side, side), np.float32) + 3 * clouds(rng, side, 6)
        ground = cv2.remap(ground, columns, rows, cv2.INTER_LINEAR, None, cv2.BORDER_REFLECT)
    ground = cv2.GaussianBlur(ground, (0, 0), rng.uniform(0.4, 1.1))
    uneven = rng.uniform(0, 0.08) * clouds(rng, side, 4) + rng.uniform(0, 1.5) * felt(rng, side)
    return (ground * (1 + uneven)).astype(np.float32)
