"""Cloth of any design: motifs in lines or tossed about, weaves, and waves that fill it all."""

import cv2
import numpy as np
from numpy.random import Generator

from spuddle_vision.views import Floats, Grey, stretch, turn
from training.motifs import DYES, SIDE, floor_tile, motif
from training.patterns import two_shades
from training.surfaces import clouds, felt

_REPEAT = 4
"""A design repeats after this many motifs."""


def fabric(rng: Generator, cell: int) -> Floats:
    """One repeat, in shades from 0 to 1, whose figures are about `cell` pixels wide."""
    designs = (*[_in_lines] * 4, _tossed, _tossed, _tiled, _tiled, _woven, _waves)
    dyes = designs[rng.integers(len(designs))](rng)
    shades = rng.uniform(0.03, 1, 256).astype(np.float32)
    shades[1:3] = two_shades(rng)
    if rng.random() < 0.4:
        shades[0] = shades[2]
    side = max(2, round(len(dyes) * cell / SIDE))
    return cv2.resize(cv2.LUT(dyes, shades), (side, side), interpolation=cv2.INTER_AREA)


def swatch(rng: Generator, side: int, die: float) -> Grey:
    """A picture of nothing but cloth, whose figures are mostly as wide as a `die`."""
    cell = SIDE if die > SIDE / 2 else SIDE // 2
    repeat, zoom = fabric(rng, cell), die / cell * np.exp(rng.normal(0, 0.25))
    angle = rng.uniform(0, 6.3) if rng.random() < 0.6 else rng.integers(8) * np.pi / 4
    step = zoom * turn(angle) @ stretch(*rng.normal(0, 0.06, 2))
    matrix = np.column_stack([step, rng.uniform(0, side, 2)])
    cloth = cv2.warpAffine(repeat, matrix, (side, side), borderMode=cv2.BORDER_WRAP)
    cloth = cv2.GaussianBlur(cloth, (3, 3), rng.uniform(0.3, 0.8))
    uneven = rng.uniform(0, 0.1) * clouds(rng, side, 3) + rng.uniform(0, 1.2) * felt(rng, side)
    return np.clip(255 * cloth * (1 + uneven), 0, 255).astype(np.uint8)


def _in_lines(rng: Generator) -> Grey:
    """Straight or staggered lines, in which the motifs may turn or change colour."""
    pitch = round(SIDE * rng.choice([rng.uniform(0.75, 1.15), rng.uniform(1, 1.8)]))
    dyes = np.zeros((_REPEAT * pitch,) * 2, np.uint8)
    if rng.random() < 0.2:
        ruled = np.arange(len(dyes)) % pitch < rng.integers(1, 8)
        dyes[ruled | ruled[:, None]] = rng.integers(1, DYES)
    motifs = [motif(rng) for _ in range(rng.choice([1, 1, 1, 2, 2, 4]))]
    stagger, turning, patchwork = rng.random(3) < (0.35, 0.3, 0.2)
    for row, column in np.ndindex(_REPEAT, _REPEAT):
        figure = motifs[(row + column) % len(motifs)]
        if turning:
            figure = np.rot90(figure, int(rng.integers(4)))
        if patchwork:
            figure = rng.permutation(2 * DYES).astype(np.uint8)[figure]
        margin = (pitch - SIDE) // 2
        left = column * pitch + int(stagger) * (row % 2) * pitch // 2
        _print(dyes, figure, row * pitch + margin, left + margin)
    return dyes


def _tossed(rng: Generator) -> Grey:
    pitch = round(SIDE * rng.uniform(0.8, 2))
    dyes = np.zeros((_REPEAT * pitch,) * 2, np.uint8)
    motifs = [motif(rng) for _ in range(rng.choice([1, 1, 2, 3]))]
    unevenness = rng.uniform(0, 0.4)
    for corner in np.ndindex(_REPEAT, _REPEAT):
        size = 1 - unevenness * rng.random()
        matrix = cv2.getRotationMatrix2D((SIDE / 2, SIDE / 2), rng.uniform(0, 360), size)
        figure = motifs[rng.integers(len(motifs))]
        figure = cv2.warpAffine(figure, matrix, (SIDE, SIDE), flags=cv2.INTER_NEAREST)
        top, left = ((corner + rng.uniform(0, 0.6, 2)) * pitch).astype(int)
        _print(dyes, figure, top, left)
    return dyes


def _tiled(rng: Generator) -> Grey:
    tile = floor_tile(rng)
    turns = rng.integers(4, size=(2, 2)) * (rng.random() < 0.3)
    return np.block([[np.rot90(tile, quarters) for quarters in row] for row in turns])


def _woven(rng: Generator) -> Grey:
    """Coloured threads that go over and under one another, as in a twill or a tartan."""
    threads = int(rng.choice([4, 8, 8, 12, 24]))
    stripes = np.sort(rng.integers(0, rng.integers(2, 7), threads))
    colours = rng.permutation([1, 2, 1, 2, 0, 3]).astype(np.uint8)[stripes]
    over = (np.arange(threads) + np.arange(threads)[:, None]) % 4 < 2
    if rng.random() < 0.5:
        over = np.tile(rng.random((4, 4)) < 0.5, (threads // 4,) * 2)
    side = round(SIDE * rng.uniform(1, 2.5))
    repeat = np.where(over, colours, colours[:, None])
    return cv2.resize(repeat, (side, side), interpolation=cv2.INTER_NEAREST)


def _waves(rng: Generator) -> Grey:
    """The contours of a few crossed waves, which give trellises, zigzags and animal prints."""
    repeats = int(rng.choice([1, 1, 3]))
    side = round(SIDE * repeats * rng.uniform(1, 2))
    down, across = np.indices((side, side), np.float32) * np.float32(2 * np.pi / side)
    height = np.zeros((side, side), np.float32)
    for _ in range(rng.integers(2, 5) * repeats):
        one, other = rng.integers(-2 * repeats, 2 * repeats + 1, 2).tolist()
        height += rng.random() * np.cos(one * down + other * across + rng.uniform(0, 6.3))
    if rng.random() < 0.5:
        height = height + (height.T if rng.random() < 0.5 else height[::-1])
    levels = np.sort(rng.normal(0, 0.8, rng.integers(1, 5))) * height.std()
    dyes: Grey = np.array([1, 2, 1, 0, 3], np.uint8)[np.digitize(height, levels)]
    return dyes


def _print(dyes: Grey, figure: Grey, top: int, left: int) -> None:
    """What runs off one edge of the repeat comes back on the other."""
    window = np.ix_(*((start + np.arange(SIDE)) % len(dyes) for start in (top, left)))
    dyes[window] = np.where(figure, figure, dyes[window])
