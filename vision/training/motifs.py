"""The figures that are printed on cloth: medallions, flowers, spirals, stitches and pictures.

A motif is a square of dye numbers, in which 0 leaves the cloth bare.
"""

import cv2
import numpy as np
from numpy.random import Generator

from spuddle_vision.views import Floats, Grey, turn
from training.patterns import star
from training.surfaces import clouds
from training.typefaces import open_font

SIDE = 48
DYES = 4
_PICTURES = [chr(code) for code in (*range(0x2600, 0x269D), *range(0x2729, 0x2768))]
_AROUND = np.linspace(0, 2 * np.pi, 32, endpoint=False)
_SQUARE = np.array([(-1, -1), (1, -1), (1, 1), (-1, 1), (-1, -1)])


def motif(rng: Generator) -> Grey:
    """An ornament, which often lies on a patch of its own, as a letter lies on a die."""
    dyes = np.zeros((SIDE, SIDE), np.uint8)
    has_patch = rng.random() < 0.65
    if has_patch:
        patch = _outline(rng)
        _fill(dyes, patch, 1)
        if rng.random() < 0.3:
            _trace(dyes, np.vstack([patch, patch[:1]]), _dye(rng), int(rng.integers(1, 4)))
    ornaments = (_nested, _rosette, _rosette, _spiral, _stitches, _blots, _picture)
    for _ in range(1 if rng.random() < 0.75 else 2):
        reach = rng.uniform(0.45, 0.95) if has_patch else rng.uniform(0.8, 1)
        ornaments[rng.integers(len(ornaments))](rng, dyes, reach)
    return dyes


def floor_tile(rng: Generator) -> Grey:
    """A figure in two dyes that runs to the edges, as on a Greek border or a tiled floor."""
    dyes = np.zeros((SIDE, SIDE), np.uint8)
    ornaments = (_nested, _rosette, _spiral, _spiral, _stitches)
    ornaments[rng.integers(len(ornaments))](rng, dyes, 1)
    if rng.random() < 0.5:
        _trace(dyes, _SQUARE[: rng.integers(2, 6)], 2, int(rng.integers(2, 9)))
    if rng.random() < 0.3:
        dyes = _symmetrical(rng, dyes[: SIDE // 2, : SIDE // 2])
    return np.where(dyes > 1, 2, 1).astype(np.uint8)


def _outline(rng: Generator) -> Floats:
    """A square, a disc, a polygon, a star, a leaf or a blob, which reaches about 1 from 0."""
    draw = rng.random()
    if draw < 0.3:
        return 1.38 * star(4, rng.choice([1, rng.uniform(0.7, 1)])) @ turn(np.pi / 4)
    if draw < 0.42:
        points = int(rng.choice([3, 4, 6, 8, 10, 12, 16]))
        return star(points, rng.uniform(0.4, 1) if points > 6 else 1)
    radii = np.ones_like(_AROUND)
    if draw > 0.6:
        for lobes in rng.integers(1, 7, rng.integers(1, 4)):
            radii += rng.uniform(0, 0.2) * np.cos(lobes * _AROUND + rng.uniform(0, 6.3))
    squash = (1, rng.choice([1, rng.uniform(0.6, 1)]))
    outline: Floats = _polar(radii / radii.max(), _AROUND) * squash
    return outline


def _nested(rng: Generator, dyes: Grey, reach: float) -> None:
    outline, middle = _outline(rng), np.zeros(2)
    drift, twist = rng.normal(0, 0.1, 2) * rng.integers(2), rng.choice([0, 0, 0.3, np.pi / 4])
    for ring in range(rng.integers(1, 6)):
        _fill(dyes, middle + reach * outline, _dye(rng) if ring % 2 == 0 else int(rng.integers(2)))
        outline = (_outline(rng) if rng.random() < 0.3 else outline) @ turn(twist)
        reach, middle = reach * rng.uniform(0.45, 0.85), middle + drift


def _rosette(rng: Generator, dyes: Grey, reach: float) -> None:
    """A few petals, dots and strokes, repeated round the middle."""
    folds = int(rng.choice([1, 2, 3, 4, 4, 4, 5, 6, 8]))
    for _ in range(rng.integers(1, 4)):
        size = rng.uniform(0.12, 0.45)
        place = _polar(rng.uniform(0, 1 - size), rng.choice([0, np.pi / 4, rng.uniform(0, 6.3)]))
        is_stroke, dye, width = rng.random() < 0.3, _dye(rng), int(rng.integers(1, 5))
        shape = rng.uniform(-0.8, 0.8, (3, 2)) if is_stroke else place + size * _outline(rng)
        for fold in range(folds):
            points = reach * shape @ turn(2 * np.pi * fold / folds)
            if is_stroke:
                _trace(dyes, points, dye, width)
            else:
                _fill(dyes, points, dye)


def _spiral(rng: Generator, dyes: Grey, reach: float) -> None:
    corners = int(rng.choice([3, 4, 4, 16, 16]))
    angles = np.arange(int(corners * rng.uniform(1.2, 3.2)) + 1) * 2 * np.pi / corners + np.pi / 4
    radii = np.linspace(0.1, 1.3 if corners == 4 else 1, len(angles)) * reach
    _trace(dyes, _polar(radii, angles), _dye(rng), int(rng.integers(2, 7)))


def _stitches(rng: Generator, dyes: Grey, reach: float) -> None:
    quarter = rng.random((int(rng.integers(2, 7)),) * 2) < rng.uniform(0.3, 0.6)
    _stamp(dyes, _symmetrical(rng, quarter), reach, _dye(rng))


def _blots(rng: Generator, dyes: Grey, reach: float) -> None:
    noise = clouds(rng, SIDE, rng.uniform(3, 8))
    if rng.random() < 0.6:
        noise = _symmetrical(rng, noise[::2, ::2])
    fading = 3 * np.linspace(-1, 1, len(noise)) ** 4
    _stamp(dyes, noise - fading - fading[:, None] > rng.uniform(-0.6, 0.4), reach, _dye(rng))


def _picture(rng: Generator, dyes: Grey, reach: float) -> None:
    ink = open_font("DejaVuSans-Bold", SIDE).getmask(_PICTURES[rng.integers(len(_PICTURES))])
    cover = np.frombuffer(bytes(ink), np.uint8).reshape(ink.size[::-1])
    _stamp(dyes, cover > 127, reach, _dye(rng))


def _symmetrical(rng: Generator, quarter: Floats) -> Floats:
    if rng.random() < 0.3:
        turned = [np.rot90(quarter, quarters) for quarters in range(4)]
        return np.block([[turned[0], turned[3]], [turned[1], turned[2]]])
    return np.pad(quarter, (0, len(quarter) - 1), mode="reflect")


def _dye(rng: Generator) -> int:
    """The first dye is the patch's, so an ornament takes another, or is cut out."""
    return (0, 2, 2, 2, 3)[rng.integers(5)]


def _polar(radii: Floats | float, angles: Floats | float) -> Floats:
    return np.column_stack([radii * np.cos(angles), radii * np.sin(angles)])


def _pixels(points: Floats) -> list[Floats]:
    return [np.round((points + 1) * (SIDE - 1) / 2).astype(np.int32)]


def _fill(dyes: Grey, outline: Floats, dye: int) -> None:
    cv2.fillPoly(dyes, _pixels(outline), dye)


def _trace(dyes: Grey, path: Floats, dye: int, width: int) -> None:
    cv2.polylines(dyes, _pixels(path), False, dye, width)


def _stamp(dyes: Grey, cover: Floats, reach: float, dye: int) -> None:
    margin = round(SIDE * (1 - reach) / 2)
    side = SIDE - 2 * margin
    sized = cv2.resize(cover.astype(np.uint8), (side, side), interpolation=cv2.INTER_NEAREST)
    dyes[np.pad(sized, margin) > 0] = dye
