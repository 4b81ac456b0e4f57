"""Turn a grey picture into what the two networks see. Training uses the same code."""

import math
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from spuddle_vision.reading import FACES

Floats = NDArray[Any]
Grey = NDArray[Any]

STRIDE = 8
"""Each cell of the finder's heat map covers this many pixels of its input."""
TYPICAL_DIE = 28
"""The finder reports sizes relative to this many pixels, and works best near it."""

CROP = 48
CROP_SPAN = 1.25
"""A crop is this many dice wide."""
TURNS = 16
"""The namer scores each face at this many angles."""
BLANK, STRANGE, NOTHING = range(len(FACES), len(FACES) + 3)
"""After the faces, the namer has classes for a bare die, a die with another mark, and no die."""
CLASSES = NOTHING + 1
POSE = 5
"""The namer corrects a crop with this many numbers: two shifts, a scale and two stretches."""

TRAITS = 192
"""Taught dice are recognised by the namer's last hidden layer, which has this many numbers."""

_AXIS = np.linspace(-1, 1, CROP, dtype=np.float32)
_CENTRE_WEIGHT = np.exp(-3 * (_AXIS[:, None] ** 2 + _AXIS**2)).ravel()
_CENTRE_WEIGHT /= _CENTRE_WEIGHT.sum()


def even_light(grey: Grey) -> Floats:
    """The finder's input: local contrast, much the same in shadow as in light."""
    light = np.log(grey.astype(np.float32) + np.float32(0.12 * cv2.mean(grey)[0] + 1))
    detail = light - cv2.blur(light, (41, 41))
    contrast = cv2.blur(np.abs(detail), (61, 61))
    evened: Floats = detail / (contrast + np.float32(0.06))
    return evened


def cut(grey: Grey, centre: Floats, axes: Floats, side: int = CROP) -> Grey:
    """Crop round `centre`. The columns of `axes` are one die across and one die down."""
    # Sampling at twice the size and averaging keeps thin strokes and calms grain.
    step = axes * (CROP_SPAN / (2 * CROP))
    matrix = np.column_stack([step, centre - step.sum(axis=1) * (side - 0.5)])
    flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    large = cv2.warpAffine(grey, matrix, (2 * side, 2 * side), None, flags, cv2.BORDER_REPLICATE)
    return cv2.resize(large, (side, side), interpolation=cv2.INTER_AREA)


def even_crops(crops: Grey) -> Floats:
    """The namer's input: a batch of crops, each standardised by its own middle."""
    flat = crops.reshape(len(crops), -1).astype(np.float32)
    flat = np.log(flat + (0.3 * _middle(flat) + 1))
    flat -= _middle(flat)
    flat /= np.sqrt(_middle(flat * flat)) + 0.02
    evened: Floats = np.clip(flat, -4, 4).reshape(-1, 1, CROP, CROP)
    return evened


def _middle(flat: Floats) -> Floats:
    # A matrix product would wake BLAS's threads.
    mean: Floats = np.einsum("ij,j->i", flat, _CENTRE_WEIGHT)[:, None]
    return mean


def quarter(batch: Floats) -> Floats:
    """Deal each picture's pixels into four channels, which OpenCV 5 takes faster than one."""
    return np.concatenate([batch[:, :, y::2, x::2] for y in (0, 1) for x in (0, 1)], axis=1)


def turn(angle: float) -> Floats:
    cos, sin = math.cos(angle), math.sin(angle)
    return np.array([[cos, -sin], [sin, cos]])


def stretch(along: float, diagonal: float) -> Floats:
    """A foreshortening that keeps area, from its two logarithmic components."""
    amount = math.hypot(along, diagonal) + 1e-9
    both, each = math.cosh(amount), math.sinh(amount) / amount
    along, diagonal = each * along, each * diagonal
    return np.array([[both + along, diagonal], [diagonal, both - along]])
