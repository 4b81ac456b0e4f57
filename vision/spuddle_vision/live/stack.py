"""Find a die that lies on another, or on its edge, by its outline."""

from collections.abc import Sequence
from dataclasses import replace
from statistics import median

import cv2
import numpy as np

from spuddle_vision.live.thumbnail import shrink
from spuddle_vision.photo import Picture
from spuddle_vision.reading import Die, Doubt, DoubtKind, Reading
from spuddle_vision.views import Floats

_SIDE = 400
_FEWEST_DICE = 5
_LEAST_CONTRAST = 0.3
"""Dice any closer than this to the floor's colour have no outline to trust."""
_BULGE = 1.18
_SQUEEZED = 1.6
_EVEN = 1.08
_TOO_FEW = (DoubtKind.MISSING, DoubtKind.STACKED)
"""A stack explains a missing die, and is the first thing to nudge."""


def doubt_a_stack(reading: Reading, frame: Picture, count: int) -> Reading:
    if stack := _find_stack(frame, reading.dice, complete=len(reading.dice) == count):
        others = (doubt for doubt in reading.doubts if doubt.kind not in _TOO_FEW)
        return replace(reading, sure=False, doubts=(Doubt(DoubtKind.STACKED, *stack), *others))
    return reading


def _find_stack(
    picture: Picture, dice: Sequence[Die], complete: bool
) -> tuple[float, float] | None:
    """Where one outline is much bigger than all the rest, in fractions of the picture.

    A cocked die may not have been read at all, unless the count is known to be `complete`.
    """
    if len(dice) < _FEWEST_DICE:
        return None
    small = cv2.blur(shrink(picture, _SIDE), (3, 3)).astype(np.float32)
    height, width = small.shape[:2]
    places = np.array([(die.x * width, die.y * height) for die in dice])
    outlines = _outlines(small, places, median(die.size for die in dice) * width)
    areas = np.array([cv2.contourArea(outline) for outline in outlines])
    holds = np.array(
        [
            sum(cv2.pointPolygonTest(o, tuple(place), False) >= 0 for place in places)
            for o in outlines
        ]
    )
    alone = areas[holds == 1]
    if len(alone) < _FEWEST_DICE - 1:
        return None
    usual = float(np.median(alone))
    if np.percentile(alone, 75) > _EVEN * np.percentile(alone, 25):
        return None
    suspect = (holds == 1) if complete else (holds <= 1)
    # Its two upper faces may each have been read, in less room than two dice take.
    suspect |= (holds == 2) & (areas < _SQUEEZED * usual)
    bulge = np.where(suspect & (areas < 2 * usual), areas / usual, 0)
    if bulge.max() < _BULGE:
        return None
    left, top, across, down = cv2.boundingRect(outlines[int(bulge.argmax())])
    return (left + across / 2) / width, (top + down / 2) / height


def _outlines(small: Floats, places: Floats, size: float) -> Sequence[Floats]:
    """The outline of everything that is more like a die than like the floor."""
    tops = np.zeros(small.shape[:2], np.uint8)
    for x, y in places:
        cv2.circle(tops, (round(x), round(y)), max(1, round(0.45 * size)), (1,), cv2.FILLED)
    die = np.median(small[tops > 0], axis=0)
    floor = np.median(small[::4, ::4], axis=(0, 1))
    step = die - floor
    if np.linalg.norm(step) <= _LEAST_CONTRAST * max(np.linalg.norm(die), np.linalg.norm(floor)):
        return []
    likeness = (small @ step - floor @ step) / (step @ step)
    # Inner outlines are wanted too, because a pale rim may enclose the dice.
    found, family = cv2.findContours(
        (likeness > 0.4).astype(np.uint8), cv2.RETR_CCOMP, cv2.CHAIN_APPROX_SIMPLE
    )
    far_corner = np.subtract(small.shape[1::-1], 1)
    return [
        outline
        for index, outline in enumerate(found)
        if family[0, index, 3] < 0
        # What runs off the picture may be a pale table that a die seems to touch.
        and (outline > 0).all()
        and (outline < far_corner).all()
        and 0.3 < cv2.contourArea(outline) / size**2 < 6
    ]
