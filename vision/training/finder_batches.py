"""Examples for the finder: scenes at any scale, with a map of where their dice are."""

import cv2
import numpy as np
from numpy.random import Generator

from spuddle_vision.views import (
    BLANK,
    NOTHING,
    STRIDE,
    TYPICAL_DIE,
    Floats,
    Grey,
    even_light,
    stretch,
    turn,
)
from training.fabrics import swatch
from training.library import Library
from training.spoiling import spoil

BATCH = 16
SIDE = 160
BLANK_WEIGHT = 2
"""A blank is much like an empty square, but a false one is doubted and a missed one is not."""
BESIDE_CLOTH = 0.4
"""The share of examples in which a fresh cloth covers some or all of the scene."""
_CELLS = SIDE // STRIDE


def finder_batch(rng: Generator, library: Library) -> tuple[Floats, ...]:
    examples = [_example(rng, library) for _ in range(BATCH)]
    return tuple(np.stack(part) for part in zip(*examples, strict=True))


def _example(rng: Generator, library: Library) -> tuple[Floats, Floats]:
    scene = library.scenes[rng.integers(len(library.scenes))]
    if len(library.decoys) and rng.random() < 0.15:
        scene = library.scenes[rng.choice(library.decoys)["scene"]]
    elif library.slanted and rng.random() < 0.3:
        # Rows of slanted tiles look much like side faces, and would crowd those out.
        scene = library.slanted[rng.integers(len(library.slanted))]
    labels = scene.labels[scene.labels["kind"] != NOTHING]
    sizes = np.sqrt(np.abs(np.linalg.det(labels["axes"])))
    least, most = ((7, 16), (16, 44), (44, 90))[rng.choice(3, p=[0.13, 0.71, 0.16])]
    die = float(np.exp(rng.uniform(np.log(least), np.log(most))))
    side = round(len(scene.picture) * die / (np.median(sizes) if len(sizes) else 58))
    scale = side / len(scene.picture)
    source = (
        scene.picture if scale > 0.6 else cv2.blur(scene.picture, (int(0.5 / scale) * 2 + 1,) * 2)
    )

    shift = np.sort([0, SIDE - side]) + np.array([-12, 12])
    matrix = np.column_stack([np.eye(2) * scale, rng.uniform(shift[0], shift[1], 2)])
    if rng.random() < 0.25:
        matrix = matrix[::-1].copy()
    if rng.random() < 0.25:
        # The far edge of a slanted picture is foreshortened more than any scene's middle.
        slant = stretch(*turn(rng.uniform(0, 6.3))[0] * rng.uniform(0.05, 0.3))
        matrix = slant @ matrix
        matrix[:, 2] += (np.eye(2) - slant) @ (SIDE / 2, SIDE / 2)
    canvas, border = None, (cv2.BORDER_REPLICATE, cv2.BORDER_CONSTANT)[rng.integers(2)]
    if library.bare and rng.random() < 0.6:
        canvas, border = _backdrop(rng, library), cv2.BORDER_TRANSPARENT
    fill = (float(rng.integers(256)),)
    picture = cv2.warpAffine(source, matrix, (SIDE, SIDE), canvas, cv2.INTER_LINEAR, border, fill)
    centres = labels["centre"] @ matrix[:, :2].T + matrix[:, 2]
    if rng.random() < BESIDE_CLOTH:
        room = _cover_with_cloth(rng, picture, centres) / (sizes * scale)
        labels["seen"] = np.minimum(labels["seen"], 0.4 + 0.4 * room)
    # The reader shrinks a photo before looking, so small dice are seldom coarse or grainy.
    picture = spoil(rng, picture, die, fewest_pixels=19, most_grain=0.07)
    return even_light(picture)[None], _maps(labels, centres, sizes * scale)


def _cover_with_cloth(rng: Generator, picture: Grey, centres: Floats) -> Floats:
    """Lay cloth beyond a straight edge, and return how far each die is on the near side of it."""
    inward = turn(rng.uniform(0, 6.3) if rng.random() < 0.5 else rng.integers(4) * np.pi / 2)[0]
    edge = SIDE / 2 + inward * SIDE * rng.uniform(-0.15, 0.6)
    across, down = (np.arange(SIDE) - edge[:, None]) * inward[:, None]
    figure = float(np.exp(rng.uniform(np.log(12), np.log(60))))
    np.copyto(picture, swatch(rng, SIDE, figure), where=across + down[:, None] < 0)
    room: Floats = (centres - edge) @ inward
    return room


def _backdrop(rng: Generator, library: Library) -> Grey:
    """A bare table, near or far, to fill what a small scene leaves of the picture."""
    side = round(SIDE * np.exp(rng.uniform(-0.8, 0.7)))
    picture = library.bare[rng.integers(len(library.bare))].picture
    picture = cv2.resize(cv2.blur(picture, (len(picture) // side,) * 2), (side, side))
    return np.pad(picture, (0, max(0, SIDE - side)), mode="symmetric")[:SIDE, :SIDE].copy()


def _maps(labels: Floats, centres: Floats, sizes: Floats) -> Floats:
    """Heat, two offsets, size and askew; then how much the heat and the rest count at each cell."""
    maps = np.zeros((7, _CELLS, _CELLS), np.float32)
    middles = (centres + 0.5) / STRIDE - 0.5
    shown = (labels["seen"] >= 0.3) & ((middles > -2) & (middles < _CELLS + 1)).all(axis=1)
    labels, centres, sizes, middles = labels[shown], centres[shown], sizes[shown], middles[shown]
    dx, dy = (middles[:, :, None] - np.arange(_CELLS)).transpose(1, 0, 2)
    widths = 2 * np.maximum(0.55, 0.15 * sizes / STRIDE)[:, None] ** 2
    bumps = np.exp(-(dy**2) / widths)[:, :, None] * np.exp(-(dx**2) / widths)[:, None]
    whole = (labels["seen"] >= 0.6) & (np.minimum(centres, SIDE - centres).min(1) >= 0.1 * sizes)
    maps[5] = ~(bumps[~whole] > 0.05).any(axis=0)
    if not whole.any():
        return maps
    bumps /= bumps.max(axis=(1, 2), keepdims=True)
    bumps[~whole] = 0
    maps[0] = bumps.max(axis=0)
    maps[5][(bumps[labels["kind"] == BLANK] > 0.2).any(axis=0)] *= BLANK_WEIGHT
    down, across = np.nonzero(maps[0] > 0.2)
    owner = bumps[:, down, across].argmax(axis=0)
    maps[1:5, down, across] = (
        dx[owner, across],
        dy[owner, down],
        np.log(sizes / TYPICAL_DIE)[owner],
        labels["askew"][owner],
    )
    maps[6, down, across] = maps[0, down, across] / bumps.sum(axis=(1, 2))[owner]
    return maps
