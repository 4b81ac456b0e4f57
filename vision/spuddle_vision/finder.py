"""Find where dice might be: one cheap look at the whole picture, and a closer one if need be."""

from dataclasses import dataclass, replace
from math import dist
from pathlib import Path
from statistics import median

import cv2
import numpy as np

from spuddle_vision.network import Network
from spuddle_vision.pyramid import Pyramid
from spuddle_vision.shadows import are_crossed, has_dark_ink, lift_shadows
from spuddle_vision.views import STRIDE, TYPICAL_DIE, Floats, even_light

GLANCE = 304
"""The first look has as many pixels as a square of this side."""
CLOSEST = 576
"""No look has more pixels than a square of this side."""
LONGEST = 2048
STRIP = 128
"""A look that is narrower than this is a strip."""
COMFORTABLE = (19, 46)
"""Dice of these widths, in the pixels of a look, need no other."""
FAINTEST, CLEAR, LUKEWARM = 0.12, 0.35, (0.25, 0.62)
"""A spot's heat is the finder's belief in it, from 0 to 1. A lukewarm one earns a second look."""
SOME, PLENTY = 0.5, 4
"""Some evidence of dice spares a closer look, and plenty spares a more distant one."""
MOST_SPOTS = 160
SMALLEST = 9
"""No letter can be read on a die of fewer pixels than this."""

_EDGE = cv2.BORDER_REPLICATE
_Box = tuple[float, float, float, float]


@dataclass(frozen=True, eq=False)
class Spot:
    """Where a die's top face may be, in the picture's pixels."""

    centre: Floats
    size: float
    heat: float
    askew: float


class Finder:
    def __init__(self, models: Path) -> None:
        self._network = Network(models / "finder.onnx")

    def find(self, pyramid: Pyramid) -> list[Spot]:
        """Return the likely spots, hottest first."""
        box = (0.0, 0.0, float(pyramid.width), float(pyramid.height))
        scale = GLANCE / _side(box)
        spots = self.look(pyramid, box, scale)
        # Parts of huge dice pass for small ones, so a weak glance is weighed against other scales.
        for other, enough in ((scale / 3, PLENTY), (CLOSEST / _side(box), SOME)):
            if _evidence(spots) < enough and other < max(scale, CLOSEST / GLANCE):
                rivals = self.look(pyramid, box, other)
                if _evidence(rivals) > _evidence(spots):
                    spots, scale = rivals, other
        # Tiny dice run together and are measured badly, so a second zoom may follow the first.
        for _ in range(2):
            if not (clear := _clear(spots)):
                break
            size = median(spot.size for spot in clear)
            if COMFORTABLE[0] <= size * scale <= COMFORTABLE[1]:
                break
            box = _around([spot for spot in spots if spot.heat > CLEAR / 2], 2 * size, pyramid)
            # Shrinking no further than this keeps the faint edges of a blank.
            wanted = TYPICAL_DIE * (1.3 if size * scale > COMFORTABLE[1] else 1)
            closer = min(wanted / size, CLOSEST / _side(box))
            if 0.85 < closer / scale < 1.15:
                break
            scale = closer
            spots = self.look(pyramid, box, scale)
        return self._second_opinion(pyramid, spots)

    def _second_opinion(self, pyramid: Pyramid, spots: list[Spot]) -> list[Spot]:
        """If a spot is lukewarm or in a hard shadow, look again without shadows, and average."""
        spots = [spot for spot in spots if spot.size >= SMALLEST]
        if not (clear := _clear(spots)):
            return spots
        size = median(spot.size for spot in clear)
        crops = np.array([pyramid.square(spot.centre, spot.size) for spot in clear])
        dark_ink = has_dark_ink(crops)
        # A shadow that crosses one die may hide another altogether.
        shadowed = dark_ink and are_crossed(crops).any()
        if shadowed or any(LUKEWARM[0] < spot.heat < LUKEWARM[1] for spot in spots):
            box = _around(spots, 1.5 * size, pyramid)
            scale = min(1.3 * TYPICAL_DIE / size, CLOSEST / _side(box))
            others = self.look(pyramid, box, scale, lift=size if dark_ink else None)
            spots = _averaged(spots, others, 0.45 * size)
        # A faint or puny spot is badly measured, and the dice of a set are all one size.
        return [
            spot if spot.heat > LUKEWARM[1] and spot.size > 0.6 * size else replace(spot, size=size)
            for spot in spots
        ]

    def look(
        self,
        pyramid: Pyramid,
        box: _Box,
        scale: float,
        faintest: float = FAINTEST,
        lift: float | None = None,
    ) -> list[Spot]:
        """The spots in one part of the picture (left, top, right, bottom), seen at one scale.

        `lift` is the width of the dice, if shadows are to be lifted off them.
        """
        grey, shrink = pyramid.level(scale)
        left, top = (min(int(box[i] / shrink), grey.shape[1 - i] - 1) for i in (0, 1))
        part = grey[top : int(box[3] / shrink) + 1, left : int(box[2] / shrink) + 1]
        extent = np.array(part.shape[::-1]) * shrink
        # The network halves its input four times. A strip is padded to fit, as stretching
        # it would squash the dice.
        wanted = np.clip(extent * scale, 1, LONGEST)
        padded = 16 * np.where(wanted < STRIP, np.ceil(wanted / 16) + 1, np.round(wanted / 16))
        shape = np.where(wanted < STRIP, np.round(wanted), padded).astype(int)
        before = (padded.astype(int) - shape) // 2
        after = padded.astype(int) - shape - before
        method = cv2.INTER_AREA if scale * shrink < 0.8 else cv2.INTER_LINEAR
        view = cv2.resize(part, tuple(shape.tolist()), interpolation=method)
        view = cv2.copyMakeBorder(view, before[1], after[1], before[0], after[0], _EDGE)
        if lift:
            view = lift_shadows(view, lift * scale)
        logit, across, down, size, askew = self._network(even_light(view)[None, None])[0]

        heat, pixel = _sigmoid(logit), extent / shape
        # Tiles seen from low down lie in neighbouring cells, so a hot cell need not be a peak.
        peaks = (logit >= cv2.dilate(logit, np.ones((3, 3), np.uint8))) | (heat > 0.45)
        peaks &= heat > faintest
        y, x = np.argwhere(peaks)[np.argsort(-heat[peaks], kind="stable")[: 4 * MOST_SPOTS]].T
        cells = np.column_stack([x + across[y, x], y + down[y, x]]) + 0.5
        centres = (cells * STRIDE - before) * pixel + np.array([left, top]) * shrink - 0.5
        widths = TYPICAL_DIE * np.exp(size[y, x].clip(-2, 2)) * pixel.mean()
        near = np.linalg.norm(centres - centres[:, None], axis=2) < 0.5 * widths
        distinct = np.flatnonzero(~np.tril(near, -1).any(axis=1))[:MOST_SPOTS]
        rest = np.column_stack([widths, heat[y, x], _sigmoid(askew[y, x])]).tolist()
        return [Spot(centres[index], *rest[index]) for index in distinct]


def _averaged(spots: list[Spot], others: list[Spot], near: float) -> list[Spot]:
    merged, others = [], list(others)
    for spot in spots:
        twin = next((one for one in others if dist(one.centre, spot.centre) < near), None)
        if twin:
            others.remove(twin)
        better = twin if twin and twin.heat > spot.heat else spot
        heat = (spot.heat + (twin.heat if twin else 0)) / 2
        merged.append(replace(better, heat=heat, askew=spot.askew))
    merged += [replace(spot, heat=spot.heat / 2, askew=0) for spot in others]
    return sorted((spot for spot in merged if spot.heat > FAINTEST), key=lambda spot: -spot.heat)


def _sigmoid(logit: Floats) -> Floats:
    chance: Floats = 0.5 + 0.5 * np.tanh(logit / 2)
    return chance


def _clear(spots: list[Spot]) -> list[Spot]:
    return [spot for spot in spots if spot.heat > max(CLEAR, spots[0].heat / 2)]


def _evidence(spots: list[Spot]) -> float:
    """Each plain die counts for about 1, and a faint one for little."""
    return sum(max(0, (spot.heat - CLEAR) / 0.5) ** 2 for spot in spots)


def _side(box: _Box) -> float:
    return float(np.sqrt(max(1, (box[2] - box[0]) * (box[3] - box[1]))))


def _around(spots: list[Spot], margin: float, pyramid: Pyramid) -> _Box:
    corner = (pyramid.width, pyramid.height)
    centres = np.clip([spot.centre for spot in spots], 0, corner)
    left, top = np.maximum(centres.min(axis=0) - margin, 0)
    right, bottom = np.minimum(centres.max(axis=0) + margin, corner)
    return left, top, right, bottom
